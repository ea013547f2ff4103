// Passes over some of one column, in which NaN is a missing value. `rows` is a multiple of 4.
import { Float32s, Float64s } from "./arrays";
import { extremes, loadWide, totalWhole, totalWide } from "./lanes";

/** Adds the total weight, and the weighted sums of each value less `origin` and of its square, to float64 `sums`. */
export function addMoments(
  values: Float32s,
  weights: Float64s,
  rows: usize,
  origin: f64,
  sums: Float64s,
): void {
  let total = f64x2.splat(0);
  let first = total;
  let second = total;
  const origins = f64x2.splat(origin);
  for (let at: usize = 0; at < rows * 4; at += 8) {
    const given = f64x2.sub(loadWide(values + at), origins);
    const present = f64x2.eq(given, given);
    const offset = v128.and(given, present);
    const weight = v128.and(v128.load(weights + at * 2), present);
    const term = f64x2.mul(weight, offset);
    total = f64x2.add(total, weight);
    first = f64x2.add(first, term);
    second = f64x2.add(second, f64x2.mul(term, offset));
  }
  store<f64>(sums, load<f64>(sums) + totalWide(total));
  store<f64>(sums, load<f64>(sums, 8) + totalWide(first), 8);
  store<f64>(sums, load<f64>(sums, 16) + totalWide(second), 16);
}

/** The total weight of the rows whose value is not above `edge`, which a missing value never is. */
export function weightNotAbove(values: Float32s, weights: Float64s, rows: usize, edge: f64): f64 {
  const edges = f64x2.splat(edge);
  let low = f64x2.splat(0);
  let high = low;
  for (let at: usize = 0; at < rows * 4; at += 16) {
    low = f64x2.add(low, v128.andnot(v128.load(weights + at * 2), f64x2.gt(loadWide(values + at), edges)));
    high = f64x2.add(
      high,
      v128.andnot(v128.load(weights + at * 2, 16), f64x2.gt(loadWide(values + at + 8), edges)),
    );
  }
  return totalWide(f64x2.add(low, high));
}

/** Widens the least and greatest value in float64 `ends`, and returns how many values are present. */
export function widenExtent(values: Float32s, rows: usize, ends: Float64s): i32 {
  let least = f32x4.splat(<f32>load<f64>(ends));
  let greatest = f32x4.splat(<f32>load<f64>(ends, 8));
  let counts = i32x4.splat(0);
  for (let at = values; at < values + rows * 4; at += 16) {
    const value = v128.load(at);
    least = f32x4.pmin(least, value);
    greatest = f32x4.pmax(greatest, value);
    counts = i32x4.sub(counts, f32x4.eq(value, value));
  }
  v128.store(ends, f64x2.promote_low_f32x4(extremes(least, greatest)));
  return totalWhole(counts);
}

/** values = (values - centre) / spread, rounded after each step. */
export function rescale(values: Float32s, rows: usize, centre: f32, spread: f32): void {
  const centres = f32x4.splat(centre);
  const spreads = f32x4.splat(spread);
  for (let at = values; at < values + rows * 4; at += 16)
    v128.store(at, f32x4.div(f32x4.sub(v128.load(at), centres), spreads));
}
