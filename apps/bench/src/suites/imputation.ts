import { writeFileSync } from "node:fs";
import { numbersOf } from "@islet/core";
import { createRandom, meanOf } from "@islet/numeric";
import { type Trained, train } from "@islet/recipes";
import { type Contest, inPython, type Suite, type Work } from "../contest.ts";
import { scratchFile } from "../settings.ts";
import { datasetOf, type Size } from "../tables.ts";

/** mice takes minutes on more. */
const MOST_ROWS = 30_000;

/** Writes a table with a random tenth of its predictors' cells blank. */
function incomplete(size: Size): { path: string; names: string[] } {
  const { table, labels } = datasetOf(size, "numbers");
  const [columns, random] = [numbersOf(table), createRandom(1)];
  const names = columns.map((_, at) => `x${at}`);
  const cellOf = (value: number): string =>
    random() < 0.1 || Number.isNaN(value) ? "" : `${Number(value.toPrecision(6))}`;
  const rows = Array.from(labels.subarray(0, MOST_ROWS), (label, row) => [
    ...columns.map((values) => cellOf(values[row])),
    label,
  ]);
  const path = scratchFile(`${size}-incomplete.csv`);
  writeFileSync(path, [[...names, "y"], ...rows].join("\n"));
  return { path, names };
}

function pooling(size: Size, imputations: number): Contest {
  return {
    task: `${imputations} imputations`,
    table: size,
    once: size === "large",
    prepare(): Work<Trained> {
      const { path, names } = incomplete(size);
      const columns = { target: "y", features: names, numeric: names };
      return {
        work: () =>
          train(path, {
            ...columns,
            model: "logistic",
            imputations,
            evaluate: false,
            explain: false,
            jobs: 1,
          }),
        score: ({ evaluation }) =>
          meanOf(
            (evaluation.models[0].equation?.terms ?? []).map(
              ({ coefficient: { value, high } }) => Math.abs(value) / (high - value),
            ),
          ),
      };
    },
    rivals: [inPython("mice", "imputation.mice", () => ({ path: incomplete(size).path, imputations }))],
  };
}

export const suite: Suite = {
  title: "Multiple imputation",
  method:
    "From a file with a random tenth of its cells blank to a pooled logistic regression, by 5 rounds of predictive mean matching among " +
    "10 donors. Islet's side is the whole of `train` with no folds, which also checks the table and writes the model. The large table " +
    "is cut to 30,000 rows. Quality is the mean of each coefficient's size over its margin of error.",
  contests: [pooling("small", 20), pooling("medium", 20), pooling("large", 5)],
};
