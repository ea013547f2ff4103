import { Float32s, Float64s, Int32s } from "@islet/numeric/assembly/arrays";
import { exp, expWide, total } from "@islet/numeric/assembly/lanes";

/**
 * One pass of stochastic gradient descent on the log loss, and returns the intercept. `x` is float32
 * [rows, width], width a multiple of 4, and `targets` holds each row's label and weight.
 */
export function sgdEpoch(
  x: Float32s,
  width: usize,
  targets: Float32s,
  order: Int32s,
  rows: usize,
  coefficients: Float32s,
  intercept: f32,
  rate: f32,
  ridge: f32,
): f32 {
  const bytes = width * 4;
  const kept = f32x4.splat(max<f32>(0, 1 - rate * ridge));
  for (let next = order; next < order + rows * 4; next += 4) {
    const row = load<usize>(next);
    const values = x + row * bytes;
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16)
      sum = f32x4.add(sum, f32x4.mul(v128.load(values + at), v128.load(coefficients + at)));
    const logit = total(sum) + intercept;
    const odds = f32x4.extract_lane(exp(f32x4.splat(-abs(logit))), 0);
    const risk = select<f32>(1, odds, logit > 0) / (1 + odds);
    const step = rate * load<f32>(targets + row * 8, 4) * (load<f32>(targets + row * 8) - risk);
    intercept += step;
    for (let at: usize = 0; at < bytes; at += 16) {
      const moved = f32x4.mul(f32x4.splat(step), v128.load(values + at));
      v128.store(coefficients + at, f32x4.add(f32x4.mul(kept, v128.load(coefficients + at)), moved));
    }
  }
  return intercept;
}

/** out = tanh(inputs + bias), from float64 to float32. */
export function squash(inputs: Float64s, bias: f64, rows: usize, out: Float32s): void {
  const one = f64x2.splat(1);
  for (let at: usize = 0; at < rows * 8; at += 16) {
    const x = f64x2.add(v128.load(inputs + at), f64x2.splat(bias));
    const decay = expWide(f64x2.mul(f64x2.abs(x), f64x2.splat(-2)));
    const size = f64x2.div(f64x2.sub(one, decay), f64x2.add(one, decay));
    v128.store64_lane(
      out + (at >> 1),
      f32x4.demote_f64x2_zero(v128.bitselect(x, size, i64x2.splat(i64.MIN_VALUE))),
      0,
    );
  }
}
