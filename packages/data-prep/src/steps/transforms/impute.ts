import type { Dataset, NumberColumn } from "@islet/core";
import { inRawUnits, rawTerm, type Term } from "@islet/core/fitting";
import { isPlain, isStep } from "@islet/core/histories";
import { disclosedMoments, enoughPatients, medianOfPatients, withoutLoneValues } from "@islet/core/schema";
import { cast, isMissing, type Tensor, where } from "@islet/core/tensor";
import { hasMissing } from "@islet/numeric";
import { z } from "zod";
import { defineColumnwise, isNumber } from "./columnwise.ts";

export const indicatorsOption = z
  .boolean()
  .default(true)
  .describe("Add a yes/no column for each column that 5 or more patients lack");

/** An indicator for a few patients would only memorise their outcomes. */
export function deservesIndicator(values: Float32Array, { patients }: Dataset): boolean {
  const enough = (missing: boolean): boolean =>
    enoughPatients(values.length, patients, (row) => Number.isNaN(values[row]) === missing);
  return hasMissing(values) && enough(true) && enough(false);
}

export function missingIndicator({ name, source, values }: NumberColumn): NumberColumn {
  const flags = new Float32Array(values.length);
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) flags[row] = 1;
  return { type: "number", name: `${name} is missing`, source, values: flags, discrete: true };
}

export function missingIndicatorTerm({ name, expression }: Term): Term {
  return rawTerm(`${name} is missing`, { type: "missing", of: expression });
}

/** `fill` is null where it differs from patient to patient. An indicator has no missing values to fill. */
export function filledTerm(term: Term, fill: number | null): Term {
  if (["indicator", "missing"].includes(term.expression.type)) return term;
  return {
    ...term,
    expression: { type: "filled", of: term.expression, value: fill === null ? null : inRawUnits(term, fill) },
  };
}

export function missingIndicatorGraph(x: Tensor): Tensor {
  return cast(isMissing(x), "float32");
}

export function fillMissing(values: Float32Array, fill: number): Float32Array {
  if (!hasMissing(values)) return values;
  const filled = values.slice();
  for (let row = 0; row < filled.length; row++) if (Number.isNaN(filled[row])) filled[row] = fill;
  return filled;
}

export const impute = defineColumnwise({
  kind: "impute",
  sklearn: { strategy: "strategy", indicators: "add_indicator" },
  module: import.meta.url,
  summary: "Fills missing values with the column's median or mean",
  options: z.object({
    strategy: z.enum(["median", "mean"]).default("median").describe("What fills a missing value"),
    indicators: indicatorsOption,
  }),
  actsOn: isNumber,
  fit({ strategy, indicators }, column, data) {
    const { values } = column;
    if (isStep(column) && !hasMissing(values)) return undefined;
    const { weights, patients } = data;
    const fill =
      strategy === "mean"
        ? disclosedMoments(withoutLoneValues(values, patients), patients, weights).mean
        : medianOfPatients(values, patients, weights);
    return {
      fill: Math.fround(fill) || 0,
      indicator: indicators && isPlain(column) && deservesIndicator(values, data),
    };
  },
  apply: ({ fill, indicator }, column) => [
    { ...column, values: fillMissing(column.values, fill) },
    ...(indicator ? [missingIndicator(column)] : []),
  ],
  terms: ({ fill, indicator }, term) => [
    filledTerm(term, fill),
    ...(indicator ? [missingIndicatorTerm(term)] : []),
  ],
  toGraph: ({ fill, indicator }, x) => [
    where(isMissing(x), fill, x),
    ...(indicator ? [missingIndicatorGraph(x)] : []),
  ],
});
