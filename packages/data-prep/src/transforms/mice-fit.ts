// Chained ridge regressions, as in scikit-learn's IterativeImputer, from one Gram matrix that is kept up
// to date: a regression on a column's observed rows is the whole matrix less its few missing rows.
import {
  ascendingOrder,
  type Dataset,
  disclosedMoments,
  GRAM_BLOCK,
  type Gram,
  gapRows,
  gramOf,
  type LinearModel,
  padded,
  ridgeSolver,
  take,
  withKernels,
} from "@islet/core";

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
 * Refits one regression and refills its target's gaps. `used` lists the column of ones, the predictors and
 * then the target. Returns the slopes, and keeps `filled` and `gram` up to date.
 */
function refit(
  filled: readonly Float32Array[],
  gram: Gram,
  used: readonly number[],
  gaps: Int32Array,
  weights: Float64Array,
  ridge: number,
): Float64Array {
  const size = used.length - 1;
  const target = used[size];
  const order = [...used];
  const isUsed = new Uint8Array(filled.length);
  for (const column of used) isUsed[column] = 1;
  for (let column = 0; column < filled.length && gaps.length > 0; column++)
    if (!isUsed[column]) order.push(column);
  const [rows, width] = [padded(gaps.length), padded(used.length)];
  const layout = {
    x: [Float32Array, rows * order.length],
    gapWeights: [Float32Array, rows],
    scratch: [Float32Array, width * GRAM_BLOCK],
    observed: [Float64Array, width * width],
    slopes: [Float64Array, size],
    fills: [Float64Array, rows],
    changes: [Float64Array, order.length],
  } as const;

  return withKernels(layout, ({ x, gapWeights, scratch, observed, slopes, fills, changes }, kernels) => {
    for (let at = 0; at < order.length; at++) {
      const values = filled[order[at]];
      for (let gap = 0; gap < gaps.length; gap++) x[at * rows + gap] = values[gaps[gap]];
    }
    gapWeights.set(take(weights, gaps));
    kernels.weightedGram(
      x.byteOffset,
      rows,
      used.length,
      gapWeights.byteOffset,
      scratch.byteOffset,
      observed.byteOffset,
    );
    for (let i = 0; i <= size; i++) {
      for (let j = 0; j <= size; j++)
        observed[i * width + j] = gram.values[used[i] * gram.width + used[j]] - observed[i * width + j];
    }
    const solve = ridgeSolver({ values: observed, size, width }, (position) => (position === 0 ? 0 : ridge));
    slopes.set(solve(observed.subarray(size * width, size * width + size)));

    kernels.combineColumns(x.byteOffset, rows, size, slopes.byteOffset, fills.byteOffset);
    let squareChange = 0;
    for (let gap = 0; gap < gaps.length; gap++) {
      const after = Math.fround(fills[gap]);
      filled[target][gaps[gap]] = after;
      // From here on `fills` holds each gap's weighted change.
      fills[gap] = gapWeights[gap] * (after - x[size * rows + gap]);
      squareChange += fills[gap] * after;
    }
    kernels.dotColumns(x.byteOffset, rows, order.length, fills.byteOffset, changes.byteOffset);
    changes[size] += squareChange;
    order.forEach((other, at) => {
      gram.values[target * gram.width + other] += changes[at];
      gram.values[other * gram.width + target] = gram.values[target * gram.width + other];
    });
    return slopes.slice();
  });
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
  const gaps = columns.map(gapRows);
  // Standardised, with gaps at zero, and a last column of ones for the intercept.
  const filled = columns.map((values, column) => {
    const standard = new Float32Array(rows);
    const [mean, factor] = [means[column], 1 / scales[column]];
    for (let row = 0; row < rows; row++) standard[row] = (values[row] - mean) * factor || 0;
    return standard;
  });
  const ones = filled.push(new Float32Array(rows).fill(1)) - 1;
  const gram = gramOf(filled, weights);
  const product = (a: number, b: number): number => gram.values[a * gram.width + b];

  const predictorsOf = columns.map((_, target) => {
    // A constant, like the target itself, goes last.
    const weakness = new Float64Array(columns.length);
    for (let other = 0; other < columns.length; other++)
      weakness[other] =
        other !== target && product(other, other) > 0
          ? -Math.abs(product(target, other)) / Math.sqrt(product(other, other))
          : 1;
    return Array.from(ascendingOrder(weakness).subarray(0, options.predictors))
      .filter((other) => weakness[other] <= 0)
      .sort((a, b) => a - b);
  });

  function step(target: number): ImputationStep {
    const predictors = predictorsOf[target];
    const slopes = refit(filled, gram, [ones, ...predictors, target], gaps[target], weights, options.ridge);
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
    .filter((target) => moments[target].sd > 0)
    .sort((a, b) => gaps[a].length - gaps[b].length);
  const gapped = learnable.filter((target) => gaps[target].length > 0);
  const steps = Array.from({ length: options.rounds }, () => gapped.map(step)).flat();
  // A column that was whole in training gets one regression, last, for the gaps of later patients.
  return { means, steps: [...steps, ...learnable.filter((target) => gaps[target].length === 0).map(step)] };
}
