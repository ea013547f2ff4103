// Chained ridge regressions, as in scikit-learn's IterativeImputer, from one Gram matrix that is kept up
// to date: a regression on a column's observed rows is the whole matrix less its few missing rows.

import type { Dataset } from "@islet/core";
import { disclosedMoments } from "@islet/core/schema";
import {
  ascendingOrder,
  dot,
  type Gram,
  gramOf,
  type LinearModel,
  missingRows,
  regressLast,
  take,
  withMatrix,
} from "@islet/numeric";

/** Predicts one column from some others, in their own units. */
export interface ImputationStep extends LinearModel {
  readonly target: number;
  readonly predictors: readonly number[];
}

export interface Chain {
  /** The first fill of each column. */
  readonly means: readonly number[];
  readonly steps: readonly ImputationStep[];
}

export interface ChainOptions {
  readonly rounds: number;
  readonly predictors: number;
  readonly ridge: number;
}

/**
 * Refits one regression and refills its target's missing values. `used` lists the column of ones, the predictors and
 * then the target. Returns the slopes, and keeps `filled` and `gram` up to date.
 */
function refit(
  filled: readonly Float32Array[],
  gram: Gram,
  used: readonly number[],
  missing: Int32Array,
  weights: Float64Array,
  ridge: number,
): Float64Array {
  const size = used.length - 1;
  const target = used[size];
  const order = [...used];
  const isUsed = new Uint8Array(filled.length);
  for (const column of used) isUsed[column] = 1;
  for (let column = 0; column < filled.length && missing.length > 0; column++)
    if (!isUsed[column]) order.push(column);
  const missingWeights = take(weights, missing);

  return withMatrix(missing.length, order.length, used.length, (x) => {
    for (let at = 0; at < order.length && missing.length > 0; at++)
      take(filled[order[at]], missing, x.column(at));
    const { values: observed, width } = x.gram(missingWeights, used.length);
    for (let i = 0; i <= size; i++) {
      for (let j = 0; j <= size; j++)
        observed[i * width + j] = gram.values[used[i] * gram.width + used[j]] - observed[i * width + j];
    }
    const slopes = regressLast({ values: observed, size: used.length, width }, ridge);

    const [before, fills] = [x.column(size), x.combine(slopes)];
    let squareChange = 0;
    for (let at = 0; at < missing.length; at++) {
      const after = Math.fround(fills[at]);
      filled[target][missing[at]] = after;
      // From here on `fills` holds each missing value's weighted change.
      fills[at] = missingWeights[at] * (after - before[at]);
      squareChange += fills[at] * after;
    }
    const changes = x.dot(fills);
    changes[size] += squareChange;
    order.forEach((other, at) => {
      gram.values[target * gram.width + other] += changes[at];
      gram.values[other * gram.width + target] = gram.values[target * gram.width + other];
    });
    return slopes;
  });
}

/** Of the first `count` centred columns, the `most` that are best correlated with any of the targets, in ascending order. */
export function bestCorrelated(
  { values, width }: Gram,
  targets: readonly number[],
  count: number,
  most: number,
): number[] {
  // A constant, like a target itself, goes last.
  const weakness = new Float64Array(count).map((_, other) => {
    const square = values[other * width + other];
    if (targets.includes(other) || !(square > 0)) return 1;
    return (
      -Math.max(...targets.map((target) => Math.abs(values[target * width + other]))) / Math.sqrt(square)
    );
  });
  return Array.from(ascendingOrder(weakness).subarray(0, most))
    .filter((other) => weakness[other] <= 0)
    .sort((a, b) => a - b);
}

/** `targets` are the columns that may need filling, in training or later. */
export function fitChain(
  columns: readonly Float32Array[],
  targets: readonly number[],
  { weights, patients }: Dataset,
  options: ChainOptions,
): Chain {
  const rows = weights.length;
  const moments = columns.map((values) => disclosedMoments(values, patients, weights));
  const means = moments.map(({ mean }) => Math.fround(mean) || 0);
  const scales = moments.map(({ sd }) => sd || 1);
  const missing = columns.map(missingRows);
  // Standardised, with missing values at zero, and a last column of ones for the intercept.
  const filled = columns.map((values, column) => {
    const standard = new Float32Array(rows);
    const [mean, factor] = [means[column], 1 / scales[column]];
    for (let row = 0; row < rows; row++) standard[row] = (values[row] - mean) * factor || 0;
    return standard;
  });
  const ones = filled.push(new Float32Array(rows).fill(1)) - 1;
  const gram = gramOf(filled, weights);
  const predictorsOf = columns.map((_, target) =>
    bestCorrelated(gram, [target], columns.length, options.predictors),
  );

  function step(target: number): ImputationStep {
    const predictors = predictorsOf[target];
    const slopes = refit(
      filled,
      gram,
      [ones, ...predictors, target],
      missing[target],
      weights,
      options.ridge,
    );
    const coefficients = slopes
      .slice(1)
      .map((slope, at) => (slope * scales[target]) / scales[predictors[at]]);
    const centres = predictors.map((at) => means[at]);
    const intercept = means[target] + slopes[0] * scales[target] - dot(coefficients, centres);
    return { target, predictors, coefficients, intercept };
  }

  const learnable = targets
    .filter((target) => moments[target].sd > 0)
    .sort((a, b) => missing[a].length - missing[b].length);
  const incomplete = learnable.filter((target) => missing[target].length > 0);
  const steps = Array.from({ length: options.rounds }, () => incomplete.map(step)).flat();
  // A column that was whole in training gets one regression, last, for the missing values of later patients.
  return {
    means,
    steps: [...steps, ...learnable.filter((target) => missing[target].length === 0).map(step)],
  };
}
