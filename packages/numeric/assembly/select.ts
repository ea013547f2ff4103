// Order statistics with no sort, for a float32 column in which NaN is a missing value. `rows` is a multiple of 4.
import { Float32s } from "./arrays";
import { extremes, totalWhole } from "./lanes";

// The values on either side of the last pivot.
let below: f32 = 0;
let above: f32 = 0;

function countUpTo(values: usize, rows: usize, pivot: f32): i32 {
  const pivots = f32x4.splat(pivot);
  const top = f32x4.splat(f32.POSITIVE_INFINITY);
  const bottom = f32x4.neg(top);
  let greatest = bottom;
  let least = top;
  let counts = i32x4.splat(0);
  for (let at = values; at < values + rows * 4; at += 16) {
    const value = v128.load(at);
    const within = f32x4.le(value, pivots);
    counts = i32x4.sub(counts, within);
    greatest = f32x4.pmax(greatest, v128.bitselect(value, bottom, within));
    least = f32x4.pmin(least, v128.or(value, within));
  }
  const ends = extremes(least, greatest);
  above = f32x4.extract_lane(ends, 0);
  below = f32x4.extract_lane(ends, 1);
  return totalWhole(counts);
}

/** From a float's bits to a whole number in the same order, and back. */
function flip(bits: i32): i32 {
  return bits < 0 ? i32.MIN_VALUE - bits : bits;
}

/** The value at a position of the sorted column, interpolated. It halves the floats in range, so takes at most 33 passes. */
export function valueAt(values: Float32s, rows: usize, position: f64, low: f32, high: f32): f64 {
  const rank = <i32>position;
  while (low < high) {
    const middle = (<i64>flip(reinterpret<i32>(low)) + flip(reinterpret<i32>(high))) >> 1;
    if (countUpTo(values, rows, reinterpret<f32>(flip(<i32>middle))) > rank) high = below;
    else low = above;
  }
  if (position === rank || countUpTo(values, rows, low) > rank + 1) return low;
  return low + (position - rank) * (<f64>above - low);
}

/** Adds values to the `count` different ones in `seen`, until there are more than `most`. Returns their number. */
export function gatherDistinct(
  values: Float32s,
  rows: usize,
  seen: Float32s,
  count: usize,
  most: usize,
): usize {
  for (let at = values; at < values + rows * 4 && count <= most; ) {
    const value = v128.load(at);
    let known = f32x4.ne(value, value);
    for (let other = seen; other < seen + count * 4; other += 4)
      known = v128.or(known, f32x4.eq(value, v128.load32_splat(other)));
    const unseen = i32x4.bitmask(known) ^ 15;
    if (unseen === 0) at += 16;
    else store<f32>(seen + 4 * count++, load<f32>(at + 4 * ctz(unseen)));
  }
  return count;
}
