import { readFileSync, writeFileSync } from "node:fs";
import type { Suite } from "./contest.ts";
import type { Row } from "./referee.ts";
import { inRepository } from "./settings.ts";
import { losingRowsOf, summaryOf } from "./summary.ts";

const [RESULTS, PAGE] = ["apps/bench/results.md", "docs/benchmarks.md"].map(inRepository);
const ON_THE_PAGE = ["What users wait for", "Auto"];

export const HEADER =
  "| Task | Table | Peer | Times as fast | Peak MB: Islet, peer | Quality: Islet, peer |\n| --- | --- | --- | --: | --: | --: |";

function figure(quality: number): string {
  return Number.isInteger(quality) ? String(quality) : quality.toFixed(3);
}

/** The ratio is rounded down, so that none seems to reach a target that it misses. */
export function lineOf({ task, table, rival, islet, other }: Row): string {
  const ratio = other.seconds / islet.seconds;
  const digits = ratio < 1 ? 2 : ratio < 10 ? 1 : 0;
  const times = (Math.floor(ratio * 10 ** digits) / 10 ** digits).toFixed(digits);
  const cells = [
    task,
    table,
    rival,
    ratio < 1 ? `**${times}**` : times,
    `${Math.round(islet.megabytes)}, ${Math.round(other.megabytes)}`,
    `${figure(islet.quality)}, ${figure(other.quality)}`,
  ];
  return `| ${cells.join(" | ")} |`;
}

/** Replaces the section with this title, or adds it. */
function withSection(sections: readonly string[], title: string, body: string): string[] {
  const section = `## ${title}\n\n${body}\n`;
  const at = sections.findIndex((text) => text.startsWith(`## ${title}\n`));
  return at < 0 ? [...sections, section] : sections.with(at, section);
}

const sectionsOf = (file: string): string[] => readFileSync(file, "utf8").split(/\n(?=## )/);

/** Writes the suite's section of the results, and draws the manual's page from them again. */
export function writeSection({ title, method }: Suite, rows: readonly Row[]): void {
  const body = `${method}\n\n${HEADER}\n${rows.map(lineOf).join("\n")}`;
  const results = withSection(sectionsOf(RESULTS), title, body);
  writeFileSync(RESULTS, results.join("\n"));
  const summarised = withSection(sectionsOf(PAGE), "Summary", summaryOf(results));
  const page = withSection(summarised, "Losing rows", losingRowsOf(results));
  writeFileSync(PAGE, (ON_THE_PAGE.includes(title) ? withSection(page, title, body) : page).join("\n"));
}
