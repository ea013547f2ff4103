// Points are float32 in tiles, [rows / 16, columns, 16], so that a pass reads them in order.
import { expWide, totalWide } from "../../core/assembly/lanes";

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(gap, gap));
}

/** Where a row's first column is. Its next is 64 bytes on. */
export function addressOf(points: usize, columns: usize, row: usize): usize {
  return points + (row >> 4) * columns * 64 + (row & 15) * 4;
}

/** Squared distances from one of the points to all of them, in single precision. */
export function distancesFrom(points: usize, rows: usize, columns: usize, row: usize, out: usize): void {
  const first = addressOf(points, columns, row);
  for (let at: usize = 0, from = points; at < rows * 4; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let next = first, end = first + columns * 64; next < end; next += 64, from += 64) {
      const own = v128.load32_splat(next);
      a = addSquare(a, own, v128.load(from));
      b = addSquare(b, own, v128.load(from, 16));
      c = addSquare(c, own, v128.load(from, 32));
      d = addSquare(d, own, v128.load(from, 48));
    }
    v128.store(out + at, a);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

/**
 * For one query, each point's exponent: its base plus its product with `slopes`. Returns the largest. All are
 * float64, and the points lie in tiles, [rows / 8, columns, 8].
 */
export function gaussianExponents(
  points: usize,
  rows: usize,
  columns: usize,
  bases: usize,
  slopes: usize,
  exponents: usize,
): f64 {
  let largest = f64x2.splat(f64.NEGATIVE_INFINITY);
  for (let at: usize = 0, from = points; at < rows * 8; at += 64) {
    let a = v128.load(bases + at);
    let b = v128.load(bases + at, 16);
    let c = v128.load(bases + at, 32);
    let d = v128.load(bases + at, 48);
    for (let next = slopes; next < slopes + columns * 8; next += 8, from += 64) {
      const slope = v128.load64_splat(next);
      a = f64x2.add(a, f64x2.mul(slope, v128.load(from)));
      b = f64x2.add(b, f64x2.mul(slope, v128.load(from, 16)));
      c = f64x2.add(c, f64x2.mul(slope, v128.load(from, 32)));
      d = f64x2.add(d, f64x2.mul(slope, v128.load(from, 48)));
    }
    largest = f64x2.pmax(largest, f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d)));
    v128.store(exponents + at, a);
    v128.store(exponents + at, b, 16);
    v128.store(exponents + at, c, 32);
    v128.store(exponents + at, d, 48);
  }
  return max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1));
}

/** exponents = exp(exponents - shift). */
export function raise(exponents: usize, rows: usize, shift: f64): void {
  const shifts = f64x2.splat(shift);
  for (let at = exponents; at < exponents + rows * 8; at += 16)
    v128.store(at, expWide(f64x2.sub(v128.load(at), shifts)));
}

/** Of two float64 vectors. */
export function dotWide(one: usize, other: usize, rows: usize): f64 {
  let a = f64x2.splat(0);
  let b = a;
  for (let at: usize = 0; at < rows * 8; at += 32) {
    a = f64x2.add(a, f64x2.mul(v128.load(one + at), v128.load(other + at)));
    b = f64x2.add(b, f64x2.mul(v128.load(one + at, 16), v128.load(other + at, 16)));
  }
  return totalWide(f64x2.add(a, b));
}
