import {
  type Column,
  type Dataset,
  enoughPatients,
  hasGaps,
  momentsOf,
  type NumberColumn,
  oneValuePerPatient,
  quantilesOf,
  usualValue,
} from "@islet/core";
import { cast, isMissing, type Tensor, where } from "@islet/core/tensor";
import { z } from "zod";
import { defineColumnwise } from "./columnwise.ts";

export const indicatorsOption = z
  .boolean()
  .default(true)
  .describe("Add a yes/no column for each column that 5 or more patients lack");

/** An indicator for a few patients would only memorise their outcomes. */
export function deservesIndicator(values: Float32Array, { patients }: Dataset): boolean {
  const enough = (missing: boolean): boolean =>
    enoughPatients(values.length, patients, (row) => Number.isNaN(values[row]) === missing);
  return hasGaps(values) && enough(true) && enough(false);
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
  fit({ strategy, indicators }, { values }, data) {
    const { weights, patients } = data;
    const fill =
      usualValue(values, patients) ??
      (strategy === "mean"
        ? momentsOf(values, weights).mean
        : quantilesOf(oneValuePerPatient(values, patients), [0.5])[0]);
    return { fill: Math.fround(fill) || 0, indicator: indicators && deservesIndicator(values, data) };
  },
  apply: ({ fill, indicator }, column) => [
    { ...column, values: fillGaps(column.values, fill) },
    ...(indicator ? [gapIndicator(column)] : []),
  ],
  toGraph: ({ fill, indicator }, x) => [
    where(isMissing(x), fill, x),
    ...(indicator ? [gapIndicatorGraph(x)] : []),
  ],
});
