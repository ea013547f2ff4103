// Separation: some weighted sum of the columns parts the outcomes, so the likelihood rises for ever along it.

import type { Dataset } from "@islet/core";
import { isNumber } from "@islet/data-prep/steps";
import { extentOf, type LinearModel, momentsOf, variesOver } from "@islet/numeric";
import { scoresOf } from "./linear.ts";

/** A normal prior with a standard deviation of 1.4 on a log odds ratio, which allows odds ratios of 15. */
export const LEAST_STRENGTH = 0.5;

/** Whether no value of one outcome lies beyond any of the other, as when a category has no events. */
function separates(values: Float32Array, labels: Uint8Array): boolean {
  const least = [Infinity, Infinity];
  const greatest = [-Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    least[labels[row]] = Math.min(least[labels[row]], values[row]);
    greatest[labels[row]] = Math.max(greatest[labels[row]], values[row]);
    if (greatest[0] > least[1] && greatest[1] > least[0]) return false;
  }
  return Math.max(...greatest) > Math.min(...least);
}

/**
 * The least ridge for each column, if any separates the outcomes by itself. Inner folds cannot choose one, since they
 * too gain from every step towards infinity. A category's other indicators get it as well, or they would take up the effect.
 */
export function leastRidges({ table, labels }: Dataset): Float64Array | undefined {
  const columns = table.columns.filter(isNumber);
  const separating = columns.filter(({ values }) => separates(values, labels));
  if (separating.length === 0) return undefined;
  const sources = new Set(separating.flatMap(({ source, discrete }) => (discrete ? source : [])));
  return Float64Array.from(columns, (column) => {
    if (!separating.includes(column) && !(column.discrete && sources.has(column.source))) return 0;
    // The effect that is held back is that of one step, or of a standard deviation.
    const [least, greatest] = extentOf(column.values);
    return (
      LEAST_STRENGTH *
      (variesOver(column.values, 2) ? momentsOf(column.values).variance : (greatest - least) ** 2)
    );
  });
}

/** Each row's log odds of its own outcome. */
function marginsOf(model: LinearModel, { table, labels }: Dataset): Float64Array {
  const scores = scoresOf(model, table);
  for (let row = 0; row < scores.length; row++) scores[row] *= 2 * labels[row] - 1;
  return scores;
}

export function classifiesAll(model: LinearModel, data: Dataset): boolean {
  return marginsOf(model, data).every((margin) => margin > 0);
}

/** Whether taking away a faint ridge made some rows far surer of their outcome, and none less so. */
export function runsAway(faint: LinearModel, free: LinearModel, data: Dataset): boolean {
  const change = {
    intercept: free.intercept - faint.intercept,
    coefficients: free.coefficients.map((value, at) => value - faint.coefficients[at]),
  };
  const [least, greatest] = extentOf(new Float32Array(marginsOf(change, data)));
  return greatest > 1.5 && least > -0.1 * greatest;
}
