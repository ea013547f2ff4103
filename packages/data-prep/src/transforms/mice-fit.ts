// Chained ridge regressions, as in scikit-learn's IterativeImputer, from one Gram matrix that is kept up
// to date: a regression on a column's observed rows is the whole matrix less its few missing rows.
import { gramOf, indicesWhere, type LinearModel, momentsOf, ridgeSolver, take } from "@islet/core";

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

/** `targets` are the columns that may need filling, in training or later. */
export function fitChain(
  columns: readonly Float32Array[],
  targets: readonly number[],
  weights: Float64Array,
  options: ChainOptions,
): Chain {
  const rows = weights.length;
  const moments = columns.map((values) => momentsOf(values, weights));
  const means = moments.map(({ mean }) => Math.fround(mean) || 0);
  const scales = moments.map(({ variance }) => Math.sqrt(variance) || 1);
  const gaps = columns.map((values) => indicesWhere(rows, (row) => Number.isNaN(values[row])));
  // Standardised, with gaps at zero, and a last column of ones for the intercept.
  const filled = columns.map((values, column) => {
    const standard = new Float32Array(rows);
    for (let row = 0; row < rows; row++) standard[row] = (values[row] - means[column]) / scales[column] || 0;
    return standard;
  });
  const ones = filled.push(new Float32Array(rows).fill(1)) - 1;
  const { values: gram, width } = gramOf(filled, weights);

  const predictorsOf = columns.map((_, target) => {
    const strength = (other: number): number =>
      Math.abs(gram[target * width + other]) / Math.sqrt(gram[other * width + other]);
    const others = [...columns.keys()].filter((other) => other !== target && gram[other * width + other] > 0);
    return others
      .sort((a, b) => strength(b) - strength(a))
      .slice(0, options.predictors)
      .sort((a, b) => a - b);
  });

  function step(target: number): ImputationStep {
    const predictors = predictorsOf[target];
    const used = [ones, ...predictors, target];
    const missing = gaps[target];
    const atGaps = used.map((column) => take(filled[column], missing));
    const gapWeights = take(weights, missing);
    const observed = gramOf(atGaps, gapWeights);
    used.forEach((a, i) => {
      for (const [j, b] of used.entries()) {
        observed.values[i * observed.width + j] =
          gram[a * width + b] - observed.values[i * observed.width + j];
      }
    });
    const size = used.length - 1;
    const solve = ridgeSolver({ ...observed, size }, (position) => (position === 0 ? 0 : options.ridge));
    const slopes = solve(observed.values.subarray(size * observed.width, size * observed.width + size));

    const fills = new Float64Array(missing.length);
    slopes.forEach((slope, position) => {
      for (let gap = 0; gap < missing.length; gap++) fills[gap] += slope * atGaps[position][gap];
    });
    const changes = fills.map((fill, gap) => gapWeights[gap] * (Math.fround(fill) - atGaps[size][gap]));
    for (let gap = 0; gap < missing.length; gap++) filled[target][missing[gap]] = fills[gap];
    filled.forEach((values, other) => {
      let change = 0;
      for (let gap = 0; gap < missing.length; gap++) change += changes[gap] * values[missing[gap]];
      if (other === target)
        for (let gap = 0; gap < missing.length; gap++) change += changes[gap] * atGaps[size][gap];
      gram[target * width + other] += change;
      gram[other * width + target] = gram[target * width + other];
    });

    const coefficients = slopes
      .slice(1)
      .map((slope, at) => (slope * scales[target]) / scales[predictors[at]]);
    const shift = coefficients.reduce(
      (total, coefficient, at) => total + coefficient * means[predictors[at]],
      0,
    );
    return {
      target,
      predictors,
      coefficients,
      intercept: means[target] + slopes[0] * scales[target] - shift,
    };
  }

  const learnable = targets
    .filter((target) => moments[target].variance > 0)
    .sort((a, b) => gaps[a].length - gaps[b].length);
  const gapped = learnable.filter((target) => gaps[target].length > 0);
  const steps = Array.from({ length: options.rounds }, () => gapped.map(step)).flat();
  // A column that was whole in training gets one regression, last, for the gaps of later patients.
  return { means, steps: [...steps, ...learnable.filter((target) => gaps[target].length === 0).map(step)] };
}
