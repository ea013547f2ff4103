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

/** e to the power of two float64 values that are at most 700, to about 1e-13. With `lessOne`, 1 is taken off at no loss of digits. */
export function expWide(power: v128, lessOne: bool = false): v128 {
  const x = f64x2.pmax(power, f64x2.splat(-700));
  // Adding 1.5 * 2^52 rounds to a whole number of doublings, and leaves it in the low bits.
  const rounder = f64x2.splat(6755399441055744);
  const shifted = f64x2.add(f64x2.mul(x, f64x2.splat(Math.LOG2E)), rounder);
  const rest = f64x2.sub(x, f64x2.mul(f64x2.sub(shifted, rounder), f64x2.splat(Math.LN2)));
  let series = hornerWide(f64x2.splat(1.0 / 3628800), rest, 1.0 / 362880);
  series = hornerWide(hornerWide(hornerWide(series, rest, 1.0 / 40320), rest, 1.0 / 5040), rest, 1.0 / 720);
  series = hornerWide(hornerWide(hornerWide(series, rest, 1.0 / 120), rest, 1.0 / 24), rest, 1.0 / 6);
  const growth = f64x2.mul(hornerWide(hornerWide(series, rest, 0.5), rest, 1), rest);
  const one = f64x2.splat(1);
  const scale = i64x2.add(one, i64x2.shl(shifted, 52));
  return lessOne
    ? f64x2.add(f64x2.mul(scale, growth), f64x2.sub(scale, one))
    : f64x2.mul(scale, f64x2.add(growth, one));
}

/** 2 atanh(ratio), which is log((1 + ratio) / (1 - ratio)). It is good to about 1e-12 up to a third, and to the last digits up to a fifth. */
export function logOfRatio(ratio: v128): v128 {
  const square = f64x2.mul(ratio, ratio);
  const fourth = f64x2.mul(square, square);
  // Two short chains run side by side, where one long one would wait on itself.
  let even = hornerWide(hornerWide(f64x2.splat(2.0 / 21), fourth, 2.0 / 17), fourth, 2.0 / 13);
  let odd = hornerWide(hornerWide(f64x2.splat(2.0 / 23), fourth, 2.0 / 19), fourth, 2.0 / 15);
  even = hornerWide(hornerWide(hornerWide(even, fourth, 2.0 / 9), fourth, 2.0 / 5), fourth, 2);
  odd = hornerWide(hornerWide(hornerWide(odd, fourth, 2.0 / 11), fourth, 2.0 / 7), fourth, 2.0 / 3);
  return f64x2.mul(ratio, f64x2.add(even, f64x2.mul(odd, square)));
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
