// The tables of docs/benchmarks.md that are drawn from all the results.
import { groupBy, quantilesOf } from "@islet/numeric";
import { suite as scaling } from "./suites/scaling.ts";

const ROW = /^\| (?<task>[^|]+) \| (?<table>[^|]+) \|[^|]+\| \**(?<ratio>[\d.]+)\** \|[^|]+\|[^|]+\|$/gm;

interface Result {
  readonly task: string;
  readonly table: string;
  /** To the fastest peer. */
  readonly ratio: number;
}

function resultsIn(section: string): Result[] {
  const rows = Array.from(section.matchAll(ROW), ({ groups = {} }) => groups);
  return Array.from(groupBy(rows, ({ task, table }) => `${task}|${table}`).values(), (peers) => ({
    task: peers[0].task,
    table: peers[0].table,
    ratio: Math.min(...peers.map(({ ratio }) => Number(ratio))),
  }));
}

function suitesIn(sections: readonly string[]): { link: string; results: Result[] }[] {
  return sections.flatMap((section) => {
    const [title, results] = [section.slice(3, section.indexOf("\n")), resultsIn(section)];
    const link = `[${title}](../apps/bench/results.md#${title.toLowerCase().replaceAll(" ", "-")})`;
    return results.length > 0 && title !== scaling.title ? { link, results } : [];
  });
}

function lineOf(name: string, results: readonly Result[]): string {
  const between = (low: number, high: number): number =>
    results.filter(({ ratio }) => ratio >= low && ratio < high).length;
  const ratios = Float32Array.from(results, ({ ratio }) => ratio);
  const [median] = quantilesOf(ratios, [0.5]);
  return `| ${[name, median.toFixed(1), between(2, Infinity), between(1, 2), between(0, 1)].join(" | ")} |`;
}

export function summaryOf(sections: readonly string[]): string {
  const suites = suitesIn(sections);
  const all = suites.flatMap(({ results }) => results);
  return [
    "Each task on each table counts once, beside its fastest peer.\n",
    "| Suite | Median ratio | 2 or more | 1 to 2 | Below 1 |\n| --- | --: | --: | --: | --: |",
    ...suites.map(({ link, results }) => lineOf(link, results)),
    lineOf("All", all),
  ].join("\n");
}

export function losingRowsOf(sections: readonly string[]): string {
  const lines = suitesIn(sections).flatMap(({ link, results }) => {
    const losing = results.filter(({ ratio }) => ratio < 1);
    const cellOf = ({ table, ratio }: Result): string => `${table} ${ratio.toFixed(2)}`;
    const byTask = groupBy(losing, ({ task }) => task);
    const tasks = Array.from(byTask, ([task, tables]) => `${task} (${tables.map(cellOf).join(", ")})`);
    return tasks.length > 0 ? `| ${link} | ${tasks.join("; ")} |` : [];
  });
  return ["| Suite | Task (table and ratio) |\n| --- | --- |", ...lines].join("\n");
}
