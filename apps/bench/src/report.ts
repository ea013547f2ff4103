import { readFileSync, writeFileSync } from "node:fs";
import type { Suite } from "./contest.ts";
import type { Row } from "./referee.ts";
import { inRepository } from "./settings.ts";

const PAGE = inRepository("docs/benchmarks.md");

export const HEADER =
  "| Task | Table | Peer | Times as fast | Peak MB: Islet, peer | Quality: Islet, peer |\n| --- | --- | --- | --: | --: | --: |";

function figure(quality: number): string {
  return Number.isInteger(quality) ? String(quality) : quality.toFixed(3);
}

function ratioOf({ own, other }: Row): number {
  return other.seconds / own.seconds;
}

/** The ratio is rounded down, so that none seems to reach a target that it misses. */
export function lineOf(row: Row): string {
  const { task, table, rival, own, other } = row;
  const ratio = ratioOf(row);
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

/** Replaces the suite's section of docs/benchmarks.md, or adds it. */
export function writeSection({ title, method }: Suite, rows: readonly Row[]): void {
  const section = `## ${title}\n\n${method}\n\n${HEADER}\n${rows.map(lineOf).join("\n")}\n`;
  const sections = readFileSync(PAGE, "utf8").split(/\n(?=## )/);
  const at = sections.findIndex((text) => text.startsWith(`## ${title}\n`));
  writeFileSync(PAGE, (at < 0 ? [...sections, section] : sections.with(at, section)).join("\n"));
}
