import { createRandom, logistic, randomBelow, randomNormal } from "@islet/numeric";
import { createDataset, type Dataset } from "../dataset.ts";
import { OUTCOME_KINDS, type OutcomeType } from "../outcomes/registry.ts";
import { type Column, categoryColumn, numberColumn } from "../table.ts";

export type Contents = "numbers" | "numbers-with-gaps" | "anything";

/** A small table with signal, ties, a yes/no column, a constant, and groups of one or two rows. */
export function conformanceCohort(
  contents: Contents,
  rows: number,
  seed: number,
  type: OutcomeType = "binary",
): Dataset {
  const random = createRandom(seed);
  const draw = <Value>(value: (row: number) => Value): Value[] =>
    Array.from({ length: rows }, (_, row) => value(row));
  const first = draw(() => randomNormal(random));
  const second = draw((row) => 0.6 * first[row] + randomNormal(random));
  const count = draw(() => randomBelow(random, 5));
  const flag = draw(() => randomBelow(random, 2));
  const labels = draw((row) => Number(random() < logistic(2 * first[row] - second[row] + flag[row] - 1)));
  const incomplete = (values: number[]): number[] =>
    values.map((value) => (contents !== "numbers" && random() < 0.1 ? Number.NaN : value));

  const columns: Column[] = [
    numberColumn("first", incomplete(first)),
    numberColumn("second", incomplete(second)),
    numberColumn("count", incomplete(count)),
    numberColumn("flag", flag),
    numberColumn("constant", Array(rows).fill(1.5)),
  ];
  if (contents === "anything") {
    const site = (): string =>
      random() < 0.03 ? `rare ${random()}` : ["North", "South", "East", ""][randomBelow(random, 4)];
    const smoker = (): string => (random() < 0.3 ? "Yes" : "No");
    columns.push(categoryColumn("site", draw(site)), categoryColumn("smoker", draw(smoker)));
  }
  return createDataset({ rows, columns }, labels, {
    groups: draw((row) => Math.floor(row / 1.2)),
    outcome: OUTCOME_KINDS[type].example(labels, random),
  });
}
