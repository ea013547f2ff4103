// Rows of float32, whose `width` is even, as 16-bit distances from a centre; and boxes round them.
import { Float32s, Int16s } from "./arrays";
import { loadWide, totalWhole, totalWide } from "./lanes";

/** Rows are scaled to at most this length, so that a difference fits 16 bits and a squared distance 31. */
const ROUNDED_LENGTH: f64 = 16_000;

export function squaredDistance(one: usize, other: usize, width: usize): f64 {
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < width * 4; at += 8) {
    const gap = f64x2.sub(loadWide(one + at), loadWide(other + at));
    sum = f64x2.add(sum, f64x2.mul(gap, gap));
  }
  return totalWide(sum);
}

/** The scale for some rows, with the first as their centre. */
export function roundingScale(rows: Float32s, count: usize, width: usize): f64 {
  let greatest: f64 = 0;
  for (let row = rows; row < rows + count * width * 4; row += width * 4)
    greatest = max(greatest, squaredDistance(row, rows, width));
  return greatest > 0 ? ROUNDED_LENGTH / sqrt(greatest) : 1;
}

/** Returns the rounded row's squared length. `out` has zeros after it, up to a multiple of 8. */
export function roundRow(row: usize, centre: usize, width: usize, scale: f64, out: usize): i32 {
  const scales = f64x2.splat(scale);
  // Adding 1.5 * 2^52 rounds, and leaves the whole number in the low bits.
  const rounder = f64x2.splat(6755399441055744);
  for (let at: usize = 0; at < width * 4; at += 8) {
    const pair = f64x2.add(f64x2.mul(f64x2.sub(loadWide(row + at), loadWide(centre + at)), scales), rounder);
    v128.store32_lane(out + at / 2, v128.shuffle<i16>(pair, pair, 0, 4, 0, 4, 0, 4, 0, 4), 0);
  }
  let sum = i32x4.splat(0);
  for (let at = out; at < out + width * 2; at += 16)
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(at), v128.load(at)));
  return totalWhole(sum);
}

/** Makes a box, which is its low corner and then its high one, hold a rounded row. `bytes` is a multiple of 16. */
export function widenBox(box: Int16s, row: Int16s, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(box + at, i16x8.min_s(v128.load(box + at), v128.load(row + at)));
    v128.store(box + bytes + at, i16x8.max_s(v128.load(box + bytes + at), v128.load(row + at)));
  }
}
