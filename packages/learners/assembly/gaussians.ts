import { Float64s } from "@islet/numeric/assembly/arrays";
import { expWide, totalWide } from "@islet/numeric/assembly/lanes";

/**
 * For one query, each point's exponent: its base plus its product with `slopes`. Returns the largest. All are
 * float64, and the points lie in tiles, [rows / 8, columns, 8].
 */
export function gaussianExponents(
  points: Float64s,
  rows: usize,
  columns: usize,
  bases: Float64s,
  slopes: Float64s,
  exponents: Float64s,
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
export function raise(exponents: Float64s, rows: usize, shift: f64): void {
  const shifts = f64x2.splat(shift);
  for (let at = exponents; at < exponents + rows * 8; at += 16)
    v128.store(at, expWide(f64x2.sub(v128.load(at), shifts)));
}

/** Of two float64 vectors. */
export function dotWide(one: Float64s, other: Float64s, rows: usize): f64 {
  let a = f64x2.splat(0);
  let b = a;
  for (let at: usize = 0; at < rows * 8; at += 32) {
    a = f64x2.add(a, f64x2.mul(v128.load(one + at), v128.load(other + at)));
    b = f64x2.add(b, f64x2.mul(v128.load(one + at, 16), v128.load(other + at, 16)));
  }
  return totalWide(f64x2.add(a, b));
}
