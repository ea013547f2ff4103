// `auto` on the tables and folds that peers/levels_auto.py wrote: node dist/levels-auto.js FILE [binary].
// With `binary` it fits only the highest level against the rest, whose time and memory are the yardstick.

import { readFileSync } from "node:fs";
import { categoryColumn, createDataset, fitLearner, numberColumn, predictRisks, takeRows } from "@islet/core";
import { describeFit } from "@islet/core/fitting";
import { meanOf, range } from "@islet/numeric";
import { buildSpecs } from "@islet/recipes";

interface Study {
  readonly names: string[];
  readonly ordered: boolean;
  readonly level: number[];
  readonly groups: number[];
  /** The held-out rows of each split. */
  readonly tests: number[][];
  readonly columns: Record<string, (string | number | null)[]>;
  readonly peers: Record<string, number>;
}

const [file, binary] = process.argv.slice(2);
const { names, ordered, level, groups, tests, columns, peers }: Study = JSON.parse(
  readFileSync(file, "utf8"),
);
const cut = names.length - 1;
const table = {
  rows: level.length,
  columns: Object.entries(columns).map(([name, cells]) =>
    typeof cells[0] === "string"
      ? categoryColumn(name, cells.map(String))
      : numberColumn(
          name,
          cells.map((cell) => Number(cell ?? Number.NaN)),
        ),
  ),
};
const data = createDataset(
  table,
  level.map((own) => Number(own === cut)),
  {
    groups,
    outcome: binary ? undefined : { type: "levels", names, ordered, cut, level: Uint8Array.from(level) },
  },
);
const [spec] = buildSpecs(["auto"], {}, binary ? {} : ordered ? { ordered: names } : { classes: names });

const before = process.cpuUsage();
const losses: number[] = [];
let blend: unknown;
for (const test of tests) {
  const isHeld = new Set(test);
  const train = range(table.rows).filter((row) => !isHeld.has(row));
  const fitted = await fitLearner(spec, takeRows(data, train));
  const risks = await predictRisks(fitted, takeRows(data, Int32Array.from(test)).table);
  if (!binary) losses.push(meanOf(test.map((row, at) => -Math.log(risks[level[row] * test.length + at]))));
  blend = describeFit(fitted).find((part) => part.blend)?.blend;
}
const { user, system } = process.cpuUsage(before);
const cost = { seconds: (user + system) / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 };
console.log(
  JSON.stringify(binary ? { file, ...cost } : { file, auto: meanOf(losses), ...peers, ...cost, blend }),
);
