// The integrated calibration index of Austin and Steyerberg (2019): how far a patient's risk is from the calibration curve, on average.

import type { View } from "@islet/core/fitting";
import {
  boundedLogOdds,
  createRandom,
  dot,
  type Estimate,
  gramOf,
  linearScores,
  logistic,
  momentsOf,
  NO_ESTIMATE,
  quantilesOf,
  randomNormal,
  ridgeSolver,
  sumOf,
  Z_95,
} from "@islet/numeric";
import { pooled, type TestedFold } from "./measure.ts";
import { basisOf, binsOf, CURVE_RIDGE, fittedShares, regress, splineKnots } from "./recalibration.ts";
import { covarianceOf, type Units } from "./variance.ts";

export interface CalibrationIndex extends Estimate {
  /** The median of that distance, its 90th percentile, and its greatest. */
  readonly e50?: number;
  readonly e90?: number;
  readonly eMax?: number;
}

const DRAWS = 200;
const HALVINGS = 8;

/** Cholesky's factor, by rows. A term that the others determine gets no noise of its own. */
function rootOf(covariance: readonly (readonly number[])[]): Float64Array[] {
  const root = covariance.map((row) => new Float64Array(row.length));
  for (const [row, values] of covariance.entries())
    for (let column = 0; column <= row; column++) {
      const left = values[column] - dot(root[row], root[column]);
      const pivot = root[column][column];
      root[row][column] = column === row ? Math.sqrt(Math.max(0, left)) : pivot > 0 ? left / pivot : 0;
    }
  return root;
}

/**
 * Noise alone makes the index positive, so a usual interval would leave out a true 0. The lower limit is therefore the least multiple
 * of the curve's `gaps` which, with the curve's own `noise` added, gives so large an index 2.5% of the time.
 */
function intervalAround(gaps: Float64Array, shares: Float64Array, noise: readonly Float64Array[]): Estimate {
  function indicesAt(scale: number): Float32Array {
    return Float32Array.from(noise, (errors) => {
      let index = 0;
      for (let bin = 0; bin < gaps.length; bin++)
        index += shares[bin] * Math.abs(scale * gaps[bin] + errors[bin]);
      return index;
    });
  }
  const value = dot(shares, gaps.map(Math.abs));
  const isPlausible = (scale: number): boolean => quantilesOf(indicesAt(scale), [0.975])[0] >= value;
  let scale = 0;
  if (!isPlausible(0))
    for (let halving = 0, step = 0.5; halving < HALVINGS; halving++, step /= 2)
      if (!isPlausible(scale + step)) scale += step;
  const high = Math.min(1, value + Z_95 * Math.sqrt(momentsOf(indicesAt(1)).variance));
  return { value, low: scale * value, high };
}

/** `inflation` widens the variance, as for every metric. */
export function calibrationIndex(
  view: Parameters<typeof pooled>[0] & Pick<View, "correct">,
  folds: readonly TestedFold[],
  units: Units,
  inflation: number,
): CalibrationIndex {
  const tested = pooled(view, folds);
  const logits = new Float32Array(tested.risks.map(boundedLogOdds));
  const bins = binsOf(tested, logits);
  if (bins.weights.length === 0) return NO_ESTIMATE;
  const columns = basisOf(bins.logits, splineKnots(tested, logits));
  const model = regress(bins, columns, CURVE_RIDGE);
  if (!model) return NO_ESTIMATE;
  const curve = fittedShares(model, columns);
  const gaps = curve.map((share, bin) => share - logistic(bins.logits[bin]));
  const total = sumOf(bins.weights);
  const shares = bins.weights.map((weight) => weight / total);
  const [e50, e90, eMax] = quantilesOf(
    new Float32Array(gaps.map(Math.abs)),
    [0.5, 0.9, 1],
    // As for many patients, so that a quantile lies within a bin.
    shares.map((share) => share * 1e6),
  );

  // Each row's part in the score of each coefficient, and from those the sandwich.
  const terms = [new Float32Array(curve.length).fill(1), ...columns];
  const scores = terms.map((term) => {
    const parts = new Float64Array(view.labels.length);
    for (let at = 0; at < tested.rows.length; at++) {
      const bin = bins.ofRow[at];
      if (bin >= 0)
        parts[tested.rows[at]] = tested.weights[at] * (tested.labels[at] - curve[bin]) * term[bin];
    }
    return view.correct?.(parts) ?? parts;
  });
  const widening = Math.sqrt(inflation * units.widening);
  if (Number.isNaN(widening))
    return { ...NO_ESTIMATE, value: dot(shares, gaps.map(Math.abs)), e50, e90, eMax };
  const root = rootOf(covarianceOf(scores, units));
  const slopes = curve.map((share) => share * (1 - share));
  const curvatures = slopes.map((slope, bin) => slope * bins.weights[bin]);
  const solve = ridgeSolver(gramOf(terms, curvatures), () => CURVE_RIDGE);
  const random = createRandom(1);
  const noise = Array.from({ length: DRAWS / 2 }).flatMap(() => {
    const normal = terms.map(() => widening * randomNormal(random));
    const coefficients = solve(root.map((row) => dot(row, normal)));
    const errors = linearScores({ intercept: 0, coefficients }, terms, curve.length);
    const opposite = new Float64Array(errors.length);
    for (let bin = 0; bin < errors.length; bin++) {
      errors[bin] *= slopes[bin];
      opposite[bin] = -errors[bin];
    }
    return [errors, opposite];
  });
  return { ...intervalAround(gaps, shares, noise), e50, e90, eMax };
}
