import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import type { Row, Suite } from "./contest.ts";

const PAGE = new URL("../../../docs/benchmarks.md", import.meta.url);

export const HEADER =
  "| Task | Table | Peer | Times as fast | Quality: Islet | Quality: peer |\n| --- | --- | --- | --: | --: | --: |";

function figure(quality: number): string {
  return Number.isInteger(quality) ? (quality || 0).toLocaleString("en-US") : quality.toFixed(3);
}

export function lineOf({ task, table, rival, own, other }: Row): string {
  const ratio = other.seconds / own.seconds;
  return `| ${[task, table, rival, ratio.toFixed(ratio < 10 ? 1 : 0), figure(own.quality), figure(other.quality)].join(" | ")} |`;
}

/** Replaces the suite's section of docs/benchmarks.md, or adds it. */
export function writeSection({ title, method }: Suite, rows: readonly Row[]): void {
  const machine = `Measured on ${cpus()[0].model.trim()} with Node ${process.versions.node}.`;
  const section = `## ${title}\n\n${method} ${machine}\n\n${HEADER}\n${rows.map(lineOf).join("\n")}\n`;
  const sections = readFileSync(PAGE, "utf8").split(/\n(?=## )/);
  const at = sections.findIndex((text) => text.startsWith(`## ${title}\n`));
  writeFileSync(PAGE, (at < 0 ? [...sections, section] : sections.with(at, section)).join("\n"));
}
