import { readFileSync, writeFileSync } from "node:fs";
import type { Suite } from "./contest.ts";
import type { Row } from "./referee.ts";
import { inRepository } from "./settings.ts";
import { summaryOf } from "./summary.ts";

const PAGE = inRepository("docs/benchmarks.md");

export const HEADER =
  "| Task | Table | Peer | Times as fast | Peak MB: Islet, peer | Quality: Islet, peer |\n| --- | --- | --- | --: | --: | --: |";

function figure(quality: number): string {
  return Number.isInteger(quality) ? String(quality) : quality.toFixed(3);
}

/** The ratio is rounded down, so that none seems to reach a target that it misses. */
export function lineOf({ task, table, rival, own, other }: Row): string {
  const ratio = other.seconds / own.seconds;
  const digits = ratio < 1 ? 2 : ratio < 10 ? 1 : 0;
  const times = (Math.floor(ratio * 10 ** digits) / 10 ** digits).toFixed(digits);
  const cells = [
    task,
    table,
    rival,
    ratio < 1 ? `**${times}**` : times,
    `${Math.round(own.megabytes)}, ${Math.round(other.megabytes)}`,
    `${figure(own.quality)}, ${figure(other.quality)}`,
  ];
  return `| ${cells.join(" | ")} |`;
}

/** Replaces the section with this title, or adds it. */
function withSection(sections: readonly string[], title: string, body: string): string[] {
  const section = `## ${title}\n\n${body}\n`;
  const at = sections.findIndex((text) => text.startsWith(`## ${title}\n`));
  return at < 0 ? [...sections, section] : sections.with(at, section);
}

/** Writes the suite's section of docs/benchmarks.md, and counts the summary again. */
export function writeSection({ title, method }: Suite, rows: readonly Row[]): void {
  const before = readFileSync(PAGE, "utf8").split(/\n(?=## )/);
  const sections = withSection(before, title, `${method}\n\n${HEADER}\n${rows.map(lineOf).join("\n")}`);
  writeFileSync(PAGE, withSection(sections, "Summary", summaryOf(sections)).join("\n"));
}
