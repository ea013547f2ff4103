import {
  type Column,
  hasGaps,
  LEAST_CATEGORY_ROWS,
  momentsOf,
  type NumberColumn,
  presentCount,
  quantilesOf,
} from "@islet/core";
import { cast, isMissing, type Tensor, where } from "@islet/core/tensor";
import { z } from "zod";
import { defineColumnwise } from "./columnwise.ts";

export const indicatorsOption = z
  .boolean()
  .default(true)
  .describe("Add a yes/no column for each column that has 5 or more gaps");

/** An indicator for a few patients would only memorise their outcomes. */
export function deservesIndicator(values: Float32Array): boolean {
  return values.length - presentCount(values) >= LEAST_CATEGORY_ROWS;
}

export function gapIndicator({ name, source, values }: NumberColumn): NumberColumn {
  const flags = new Float32Array(values.length);
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) flags[row] = 1;
  return { type: "number", name: `${name} is missing`, source, values: flags, discrete: true };
}

export function gapIndicatorGraph(x: Tensor): Tensor {
  return cast(isMissing(x), "float32");
}

export function fillGaps(values: Float32Array, fill: number): Float32Array {
  if (!hasGaps(values)) return values;
  const filled = values.slice();
  for (let row = 0; row < filled.length; row++) if (Number.isNaN(filled[row])) filled[row] = fill;
  return filled;
}

export const impute = defineColumnwise({
  kind: "impute",
  module: import.meta.url,
  summary: "Fills gaps with the column's median or mean",
  options: z.object({
    strategy: z.enum(["median", "mean"]).default("median").describe("What fills a gap"),
    indicators: indicatorsOption,
  }),
  actsOn: (column: Column): column is NumberColumn => column.type === "number",
  fit: ({ strategy, indicators }, { values }, { weights }) => ({
    // A column with no values at all is filled with zero.
    fill:
      Math.fround(strategy === "mean" ? momentsOf(values, weights).mean : quantilesOf(values, [0.5])[0]) || 0,
    indicator: indicators && deservesIndicator(values),
  }),
  apply: ({ fill, indicator }, column) => [
    { ...column, values: fillGaps(column.values, fill) },
    ...(indicator ? [gapIndicator(column)] : []),
  ],
  toGraph: ({ fill, indicator }, x) => [
    where(isMissing(x), fill, x),
    ...(indicator ? [gapIndicatorGraph(x)] : []),
  ],
});
