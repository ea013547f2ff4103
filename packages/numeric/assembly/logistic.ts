import { Float32s, Float64s } from "./arrays";
import { expWide, loadWide, logOfRatio, totalWide } from "./lanes";

/** log(1 + x) for x in [0, 1], as 2 atanh(x / (2 + x)), to about 1e-12. */
function logOnePlus(x: v128): v128 {
  return inline.always(logOfRatio(f64x2.div(x, f64x2.add(x, f64x2.splat(2)))));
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
    const odds = inline.always(expWide(f64x2.neg(f64x2.abs(logit))));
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
