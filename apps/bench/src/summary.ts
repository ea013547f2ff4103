// The table at the top of docs/benchmarks.md, counted from the page's own rows.
import { groupBy, quantilesOf } from "@islet/numeric";
import { suite as scaling } from "./suites/scaling.ts";

const ROW = /^\| (?<task>[^|]+\|[^|]+)\|[^|]+\| \**(?<ratio>[\d.]+)\** \|[^|]+\|[^|]+\|$/gm;

/** For each task and table, the ratio to its fastest peer. */
function ratiosIn(section: string): number[] {
  const rows = Array.from(section.matchAll(ROW), ({ groups = {} }) => groups);
  return Array.from(groupBy(rows, ({ task }) => task).values(), (own) =>
    Math.min(...own.map(({ ratio }) => Number(ratio))),
  );
}

function lineOf(name: string, ratios: readonly number[]): string {
  const between = (low: number, high: number): number =>
    ratios.filter((ratio) => ratio >= low && ratio < high).length;
  const [median] = quantilesOf(new Float32Array(ratios), [0.5]);
  return `| ${[name, median.toFixed(1), between(2, Infinity), between(1, 2), between(0, 1)].join(" | ")} |`;
}

export function summaryOf(sections: readonly string[]): string {
  const suites = sections
    .map((section) => ({ title: section.slice(3, section.indexOf("\n")), ratios: ratiosIn(section) }))
    .filter(({ title, ratios }) => ratios.length > 0 && title !== scaling.title);
  return [
    "Each task on each table counts once, beside its fastest peer.\n",
    "| Suite | Median ratio | 2 or more | 1 to 2 | Below 1 |\n| --- | --: | --: | --: | --: |",
    ...suites.map(({ title, ratios }) =>
      lineOf(`[${title}](#${title.toLowerCase().replaceAll(" ", "-")})`, ratios),
    ),
    lineOf(
      "All",
      suites.flatMap(({ ratios }) => ratios),
    ),
  ].join("\n");
}
