import { Float32s, Float64s } from "./arrays";
import { expWide, hornerWide, loadWide, totalWide } from "./lanes";

/** log(1 + x) for x in [0, 1], as 2 atanh(x / (2 + x)), to about 1e-12. */
function logOnePlus(x: v128): v128 {
  const ratio = f64x2.div(x, f64x2.add(x, f64x2.splat(2)));
  const square = f64x2.mul(ratio, ratio);
  const fourth = f64x2.mul(square, square);
  // Two short chains run side by side, where one long one would wait on itself.
  let even = hornerWide(hornerWide(f64x2.splat(2.0 / 21), fourth, 2.0 / 17), fourth, 2.0 / 13);
  let odd = hornerWide(hornerWide(f64x2.splat(2.0 / 23), fourth, 2.0 / 19), fourth, 2.0 / 15);
  even = hornerWide(hornerWide(hornerWide(even, fourth, 2.0 / 9), fourth, 2.0 / 5), fourth, 2);
  odd = hornerWide(hornerWide(hornerWide(odd, fourth, 2.0 / 11), fourth, 2.0 / 7), fourth, 2.0 / 3);
  return f64x2.mul(ratio, f64x2.add(even, f64x2.mul(odd, square)));
}

/**
 * Returns the weighted log loss, and writes residuals, weight * (label - risk), and curvatures,
 * weight * risk * (1 - risk). Labels and curvatures are float32.
 */
export function logisticTerms(
  logits: Float64s,
  labels: Float32s,
  weights: Float64s,
  rows: usize,
  residuals: Float64s,
  curvatures: Float32s,
): f64 {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  let loss = zero;
  for (let at: usize = 0; at < rows * 8; at += 16) {
    const logit = v128.load(logits + at);
    const label = loadWide(labels + (at >> 1));
    const weight = v128.load(weights + at);
    const odds = expWide(f64x2.neg(f64x2.abs(logit)));
    const likelier = f64x2.div(one, f64x2.add(one, odds));
    const rarer = f64x2.mul(odds, likelier);
    const risk = v128.bitselect(likelier, rarer, f64x2.gt(logit, zero));
    v128.store(residuals + at, f64x2.mul(weight, f64x2.sub(label, risk)));
    const curvature = f64x2.mul(weight, f64x2.mul(likelier, rarer));
    v128.store64_lane(curvatures + (at >> 1), f32x4.demote_f64x2_zero(curvature), 0);
    const hinge = f64x2.sub(f64x2.pmax(logit, zero), f64x2.mul(label, logit));
    loss = f64x2.add(loss, f64x2.mul(weight, f64x2.add(hinge, logOnePlus(odds))));
  }
  return totalWide(loss);
}

/** As `logisticTerms`, for the squared hinge loss of a linear support vector machine. */
export function squaredHingeTerms(
  scores: Float64s,
  labels: Float32s,
  weights: Float64s,
  rows: usize,
  residuals: Float64s,
  curvatures: Float32s,
): f64 {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  let loss = zero;
  for (let at: usize = 0; at < rows * 8; at += 16) {
    const label = loadWide(labels + (at >> 1));
    const side = f64x2.sub(f64x2.add(label, label), one);
    const weight = v128.load(weights + at);
    const shortfall = f64x2.pmax(f64x2.sub(one, f64x2.mul(side, v128.load(scores + at))), zero);
    const curvature = v128.and(f64x2.add(weight, weight), f64x2.gt(shortfall, zero));
    v128.store(residuals + at, f64x2.mul(curvature, f64x2.mul(side, shortfall)));
    v128.store64_lane(curvatures + (at >> 1), f32x4.demote_f64x2_zero(curvature), 0);
    loss = f64x2.add(loss, f64x2.mul(weight, f64x2.mul(shortfall, shortfall)));
  }
  return totalWide(loss);
}
