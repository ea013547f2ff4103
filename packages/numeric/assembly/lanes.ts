/** Two float32 values from memory, widened. */
export function loadWide(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address));
}

export function totalWide(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}

export function totalWhole(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** The least float32 of `lows` in lane 0, and the greatest of `highs` in lane 1. */
export function extremes(lows: v128, highs: v128): v128 {
  const near = v128.shuffle<f32>(lows, highs, 0, 4, 1, 5);
  const far = v128.shuffle<f32>(lows, highs, 2, 6, 3, 7);
  const pairs = v128.shuffle<f32>(f32x4.pmin(near, far), f32x4.pmax(near, far), 0, 5, 2, 7);
  const others = v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1);
  return v128.shuffle<f32>(f32x4.pmin(pairs, others), f32x4.pmax(pairs, others), 0, 5, 0, 5);
}

/** The totals of four float32 vectors, one in each lane. */
export function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 2, 4, 6), v128.shuffle<f32>(c, d, 1, 3, 5, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 2, 4, 6), v128.shuffle<f32>(ab, cd, 1, 3, 5, 7));
}

export function hornerWide(sum: v128, x: v128, coefficient: f64): v128 {
  return f64x2.add(f64x2.mul(sum, x), f64x2.splat(coefficient));
}

/** e to the power of two float64 values that are at most 0, to about 1e-13. */
export function expWide(power: v128): v128 {
  const x = f64x2.pmax(power, f64x2.splat(-700));
  // Adding 1.5 * 2^52 rounds to a whole number of doublings, and leaves it in the low bits.
  const rounder = f64x2.splat(6755399441055744);
  const shifted = f64x2.add(f64x2.mul(x, f64x2.splat(Math.LOG2E)), rounder);
  const rest = f64x2.sub(x, f64x2.mul(f64x2.sub(shifted, rounder), f64x2.splat(Math.LN2)));
  let series = hornerWide(f64x2.splat(1.0 / 3628800), rest, 1.0 / 362880);
  series = hornerWide(hornerWide(hornerWide(series, rest, 1.0 / 40320), rest, 1.0 / 5040), rest, 1.0 / 720);
  series = hornerWide(hornerWide(hornerWide(series, rest, 1.0 / 120), rest, 1.0 / 24), rest, 1.0 / 6);
  series = hornerWide(hornerWide(hornerWide(series, rest, 0.5), rest, 1), rest, 1);
  return i64x2.add(series, i64x2.shl(shifted, 52));
}

export function total(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** As `expWide`, for four float32 values, to about 2e-7. It stops at 1e-26, well above the subnormals. */
export function exp(power: v128): v128 {
  const x = f32x4.pmax(power, f32x4.splat(-60));
  const rounder = f32x4.splat(12582912);
  const shifted = f32x4.add(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)), rounder);
  const rest = f32x4.sub(x, f32x4.mul(f32x4.sub(shifted, rounder), f32x4.splat(Mathf.LN2)));
  let series = horner(horner(f32x4.splat(1.0 / 720), rest, 1.0 / 120), rest, 1.0 / 24);
  series = horner(horner(horner(horner(series, rest, 1.0 / 6), rest, 0.5), rest, 1), rest, 1);
  return i32x4.add(series, i32x4.shl(shifted, 23));
}
