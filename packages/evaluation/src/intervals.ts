import { dot, type Estimate, math, sumOf, Z_95 } from "@islet/numeric";

export interface PooledEstimate extends Estimate {
  /** For a mean over sites: the standard deviation of their true values, and the p-value of Cochran's test that those are all the same. */
  readonly heterogeneity?: { readonly sd: number; readonly p: number };
}

/** A figure from one pass over the patients. */
export interface Measurement {
  readonly value: number;
  /** How far each row moves the value: about the change, with its sign reversed, when that row is left out. */
  readonly influences: Float64Array;
  /** The rows that the value rests on. */
  readonly count: number;
}

/**
 * The factor by which cross-validation's variance exceeds that of one fixed test set. Each patient is
 * tested once and also trains the other folds' models, so the part of a score that comes from fitted
 * noise counts twice. For a linear model with `predictors` columns and noncentrality s, that part is
 * predictors / (s + predictors), and the AUC's z-score is about s / sqrt(s + predictors).
 */
export function trainingInflation(auc: number, variance: number, predictors: number): number {
  const zSquared = Math.max(0, auc - 0.5) ** 2 / variance || 0;
  const signal = (zSquared + Math.sqrt(zSquared ** 2 + 4 * zSquared * predictors)) / 2;
  return 1 + predictors / (signal + predictors);
}

/** Wilson's interval, for the number of independent rows that would give this variance. It stays in [0, 1]. */
export function wilsonInterval(value: number, variance: number, count: number): Estimate {
  const spread = value * (1 - value);
  const size = variance > 1e-20 && spread > 0 ? spread / variance : count;
  const shrinkage = Z_95 ** 2 / size;
  const centre = (value + shrinkage / 2) / (1 + shrinkage);
  const half = (Z_95 * Math.sqrt(spread / size + shrinkage / (4 * size))) / (1 + shrinkage);
  return {
    value,
    low: Math.min(value, Math.max(0, centre - half)),
    high: Math.max(value, Math.min(1, centre + half)),
  };
}

/** An interval on the log scale, for a figure that is positive and skewed. */
export function positiveInterval(value: number, variance: number): Estimate {
  const factor = math.exp((Z_95 * Math.sqrt(variance)) / value);
  return { value, low: value / factor, high: value * factor };
}

export function normalInterval(value: number, variance: number): Estimate {
  const half = Z_95 * Math.sqrt(variance);
  return { value, low: value - half, high: value + half };
}

/** Kish's: so many rows of equal weight would be as precise. */
export function effectiveRows(weights: Float64Array, counts?: Float64Array): number {
  const each = counts ? weights.map((weight, row) => weight / counts[row]) : weights;
  return sumOf(weights) ** 2 / dot(weights, each) || 0;
}
