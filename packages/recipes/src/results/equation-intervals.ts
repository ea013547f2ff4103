import type { Dataset } from "@islet/core";
import {
  type Estimate,
  inferenceFor,
  intervalVariance,
  normalInterval,
  patientWeights,
  unitsOf,
} from "@islet/evaluation";
import { areEqual, fitFirth, type LinearModel, momentsOf, NO_ESTIMATE, sumOf } from "@islet/numeric";

export type IntervalMethod = "wald" | "profile" | "rubin";

export interface Intervals {
  readonly method: IntervalMethod;
  /** For a weighted sum of the intercept and the coefficients, whose estimate is `value`. */
  around(value: number, contrast: readonly number[]): Estimate;
}

/** Profiling every term may take about this many multiply-adds for each of its steps, or some seconds in all. */
const MOST_WORK = 1e8;
/** Past this, for one standard deviation of its column, a term is only a sum of others, and has no interval. */
const MOST_VARIANCE = 1000;

export function isAliased(
  columns: readonly Float32Array[],
  contrast: readonly number[],
  variance: number,
): boolean {
  const size = sumOf(
    columns.map((values, at) => contrast[at + 1] && contrast[at + 1] ** 2 / momentsOf(values).variance),
  );
  return contrast[0] === 0 && variance > MOST_VARIANCE * size;
}

/** For an unpenalised fit, or Firth's. */
export function intervalsFor(
  model: LinearModel,
  columns: readonly Float32Array[],
  data: Dataset,
  firth: boolean,
): Intervals {
  const inference = inferenceFor(model, columns, data);
  const units = unitsOf(data);
  // If rows are one patient's or one cluster's, or have weights, the variance is the sandwich.
  const isGrouped =
    data.sampling !== undefined || units.sums[0].count < data.table.rows || !areEqual(patientWeights(data));
  const sandwich = (contrast: readonly number[]): number =>
    intervalVariance(inference.influences(contrast), units);
  const fit = firth ? fitFirth({ ...data, columns }) : undefined;
  const profiles = fit !== undefined && fit.work * columns.length <= MOST_WORK;
  return {
    method: profiles ? "profile" : "wald",
    around(value, contrast) {
      if (isAliased(columns, contrast, inference.variance(contrast))) return { ...NO_ESTIMATE, value };
      if (!fit) return normalInterval(value, isGrouped ? sandwich(contrast) : inference.variance(contrast));
      // The sandwich is too narrow where a term is separated, so it may only widen an interval.
      const widening = isGrouped ? Math.max(1, sandwich(contrast) / fit.variance(contrast)) : 1;
      if (!profiles) return normalInterval(value, widening * fit.variance(contrast));
      const [low, high] = fit.profileInterval(contrast, widening);
      return { value, low, high };
    },
  };
}
