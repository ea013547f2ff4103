import {
  defineTransform,
  hasGaps,
  indicesWhere,
  linearGraph,
  linearScores,
  type NumberColumn,
  numbersOf,
  take,
} from "@islet/core";
import { cast, filled, isMissing, where } from "@islet/core/tensor";
import { z } from "zod";
import { isMeasurement } from "./columnwise.ts";
import { fillGaps, gapIndicator, gapIndicatorGraph, indicatorsOption } from "./impute.ts";
import { type Chain, fitChain } from "./mice-fit.ts";

interface MiceState extends Chain {
  /** The positions of the numeric columns, which the chain counts from 0. Categories pass through. */
  readonly numeric: readonly number[];
  readonly indicated: readonly number[];
}

export const mice = defineTransform({
  kind: "mice",
  module: import.meta.url,
  summary: "Fills each gap from the patient's other columns, by chained regressions",
  options: z.object({
    rounds: z.int().min(1).default(5).describe("Passes over the columns that have gaps"),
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

  // One conditional mean for each gap: a risk needs the best guess, not several draws.
  fit(options, { table, weights }): MiceState {
    const numeric = [...table.columns.keys()].filter((at) => table.columns[at].type === "number");
    const columns = numeric.map((at) => table.columns[at] as NumberColumn);
    const values = numbersOf({ ...table, columns });
    const targets = [...columns.keys()].filter((at) => isMeasurement(columns[at]));
    const indicated = numeric.filter((_, at) => options.indicators && hasGaps(values[at]));
    return { ...fitChain(values, targets, weights, options), numeric, indicated };
  },

  apply({ means, steps, numeric, indicated }, table) {
    const given = numeric.map((at) => table.columns[at] as NumberColumn);
    const gaps = given.map(({ values }) => indicesWhere(table.rows, (row) => Number.isNaN(values[row])));
    const values = given.map((column, at) => fillGaps(column.values, means[at]));
    for (const step of steps) {
      const rows = gaps[step.target];
      const fills = linearScores(
        step,
        step.predictors.map((at) => take(values[at], rows)),
        rows.length,
      );
      for (let gap = 0; gap < rows.length; gap++) values[step.target][rows[gap]] = fills[gap];
    }
    const columns = [...table.columns];
    for (const [at, position] of numeric.entries()) columns[position] = { ...given[at], values: values[at] };
    return {
      ...table,
      columns: [...columns, ...indicated.map((at) => gapIndicator(table.columns[at] as NumberColumn))],
    };
  },

  toGraph({ means, steps, numeric, indicated }, inputs) {
    const gaps = numeric.map((at) => isMissing(inputs[at]));
    const values = numeric.map((position, at) => where(gaps[at], means[at], inputs[position]));
    for (const step of steps) {
      const own = values[step.target];
      const fill = linearGraph(step, {
        columns: step.predictors.map((at) => values[at]),
        zeros: filled(own.shape, 0, own),
      });
      values[step.target] = where(gaps[step.target], cast(fill, "float32"), own);
    }
    const columns = [...inputs];
    for (const [at, position] of numeric.entries()) columns[position] = values[at];
    return [...columns, ...indicated.map((at) => gapIndicatorGraph(inputs[at]))];
  },
});
