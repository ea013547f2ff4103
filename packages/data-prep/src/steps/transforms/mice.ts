import { defineTransform, linearGraph, numbersOf } from "@islet/core";
import { cast, filled, isMissing, where } from "@islet/core/tensor";
import { missingRows } from "@islet/numeric";
import { packRowMajor } from "@islet/numeric/kernels";
import { z } from "zod";
import { isMeasurement, isNumber } from "./columnwise.ts";
import {
  deservesIndicator,
  filledTerm,
  fillMissing,
  indicatorsOption,
  missingIndicator,
  missingIndicatorGraph,
  missingIndicatorTerm,
} from "./impute.ts";
import { type Chain, fitChain, type ImputationStep } from "./mice-fit.ts";

interface MiceState extends Chain {
  /** The positions of the numeric columns, which the chain counts from 0. Categories pass through. */
  readonly numeric: readonly number[];
  readonly indicated: readonly number[];
}

/** Rows that go through the whole chain together, and stay in the cache meanwhile. */
const BLOCK_ROWS = 2048;

/** Fills some rows of a row-major matrix by one regression. */
function runStep(
  { target, predictors, coefficients, intercept }: ImputationStep,
  matrix: Float32Array,
  width: number,
  rows: Int32Array,
): void {
  for (let at = 0; at < rows.length; at++) {
    const start = rows[at] * width;
    let fill = intercept;
    for (let column = 0; column < predictors.length; column++)
      fill += coefficients[column] * matrix[start + predictors[column]];
    matrix[start + target] = fill;
  }
}

function runChain({ means, steps }: Chain, given: readonly Float32Array[]): Float32Array[] {
  const filled = given.map((values, at) => fillMissing(values, means[at]));
  for (let first = 0; first < (given[0]?.length ?? 0); first += BLOCK_ROWS) {
    const blockOf = (values: Float32Array): Float32Array => values.subarray(first, first + BLOCK_ROWS);
    const missing = given.map(blockOf).map(missingRows);
    const matrix = packRowMajor(filled.map(blockOf));
    for (const step of steps) runStep(step, matrix, given.length, missing[step.target]);
    missing.forEach((rows, column) => {
      for (const row of rows) filled[column][first + row] = matrix[row * given.length + column];
    });
  }
  return filled;
}

export const mice = defineTransform({
  kind: "mice",
  sklearn: { rounds: "max_iter", predictors: "n_nearest_features", indicators: "add_indicator" },
  module: import.meta.url,
  summary: "Fills each missing value from the patient's other columns, by chained regressions",
  options: z.object({
    rounds: z.int().min(1).default(5).describe("Passes over the columns that have missing values"),
    predictors: z
      .int()
      .min(1)
      .default(30)
      .describe("The most columns in one regression; the best correlated are used"),
    ridge: z.number().positive().default(1).describe("The ridge penalty, on standardised columns"),
    indicators: indicatorsOption,
  }),
  takes: "anything",
  seconds: ({ rounds }, { rows, columns }) => rounds * columns * (2e-4 + rows * 1e-8),

  // One conditional mean for each missing value: a risk needs the best guess, not several draws.
  fit(options, data): MiceState {
    const numeric = [...data.table.columns.keys()].filter((at) => data.table.columns[at].type === "number");
    const columns = data.table.columns.filter(isNumber);
    const values = columns.map((column) => column.values);
    const targets = [...columns.keys()].filter((at) => isMeasurement(columns[at]));
    const indicated = numeric.filter((_, at) => options.indicators && deservesIndicator(values[at], data));
    return { ...fitChain(values, targets, data, options), numeric, indicated };
  },

  apply({ numeric, indicated, ...chain }, table) {
    const given = numeric.map((at) => table.columns[at]).filter(isNumber);
    const values = runChain(chain, numbersOf({ ...table, columns: given }));
    const columns = [...table.columns];
    for (const [at, position] of numeric.entries()) columns[position] = { ...given[at], values: values[at] };
    const indicators = indicated.map((at) => missingIndicator(given[numeric.indexOf(at)]));
    return { ...table, columns: [...columns, ...indicators] };
  },

  terms: ({ numeric, indicated }, inputs) => [
    ...inputs.map((term, at) => (numeric.includes(at) ? filledTerm(term, null) : term)),
    ...indicated.map((at) => missingIndicatorTerm(inputs[at])),
  ],

  toGraph({ means, steps, numeric, indicated }, inputs) {
    const missing = numeric.map((at) => isMissing(inputs[at]));
    const values = numeric.map((position, at) => where(missing[at], means[at], inputs[position]));
    for (const step of steps) {
      const before = values[step.target];
      const fill = linearGraph(step, {
        columns: step.predictors.map((at) => values[at]),
        zeros: filled(before.shape, 0, before),
      });
      values[step.target] = where(missing[step.target], cast(fill, "float32"), before);
    }
    const columns = [...inputs];
    for (const [at, position] of numeric.entries()) columns[position] = values[at];
    return [...columns, ...indicated.map((at) => missingIndicatorGraph(inputs[at]))];
  },
});
