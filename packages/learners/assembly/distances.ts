// Points are float32, one column after another, and `rows` is a multiple of 16.
import { expWide, loadWide, totalWide } from "../../core/assembly/lanes";

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(gap, gap));
}

/** Squared distances from one of the points to all of them, in single precision. */
export function distancesFrom(points: usize, rows: usize, columns: usize, row: usize, out: usize): void {
  const stride = rows * 4;
  for (let at: usize = 0; at < stride; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let column = points, end = points + columns * stride; column < end; column += stride) {
      const own = v128.load32_splat(column + row * 4);
      a = addSquare(a, own, v128.load(column + at));
      b = addSquare(b, own, v128.load(column + at, 16));
      c = addSquare(c, own, v128.load(column + at, 32));
      d = addSquare(d, own, v128.load(column + at, 48));
    }
    v128.store(out + at, a);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
}

/**
 * For one query, out[k] = the sum over points of values[k] * exp(exponent - shift), in double precision.
 * A point's exponent is its base plus its product with `slopes`. The shift is the largest exponent if
 * `relative`, and otherwise `fixedShift`.
 */
export function gaussianSums(
  points: usize,
  rows: usize,
  columns: usize,
  bases: usize,
  slopes: usize,
  relative: bool,
  fixedShift: f64,
  values: usize,
  outputs: usize,
  exponents: usize,
  out: usize,
): void {
  let largest = f64x2.splat(f64.NEGATIVE_INFINITY);
  for (let at: usize = 0; at < rows * 8; at += 64) {
    let a = v128.load(bases + at);
    let b = v128.load(bases + at, 16);
    let c = v128.load(bases + at, 32);
    let d = v128.load(bases + at, 48);
    for (let column: usize = 0, from = points + (at >> 1); column < columns; column++, from += rows * 4) {
      const slope = v128.load64_splat(slopes + column * 8);
      a = f64x2.add(a, f64x2.mul(slope, loadWide(from)));
      b = f64x2.add(b, f64x2.mul(slope, loadWide(from + 8)));
      c = f64x2.add(c, f64x2.mul(slope, loadWide(from + 16)));
      d = f64x2.add(d, f64x2.mul(slope, loadWide(from + 24)));
    }
    largest = f64x2.pmax(largest, f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d)));
    v128.store(exponents + at, a);
    v128.store(exponents + at, b, 16);
    v128.store(exponents + at, c, 32);
    v128.store(exponents + at, d, 48);
  }
  const greatest = max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1));
  const shift = f64x2.splat(relative ? greatest : fixedShift);
  for (let at = exponents; at < exponents + rows * 8; at += 16)
    v128.store(at, expWide(f64x2.sub(v128.load(at), shift)));
  for (let output: usize = 0; output < outputs; output++) {
    let sum = f64x2.splat(0);
    const own = values + output * rows * 8;
    for (let at: usize = 0; at < rows * 8; at += 16)
      sum = f64x2.add(sum, f64x2.mul(v128.load(exponents + at), v128.load(own + at)));
    store<f64>(out + output * 8, totalWide(sum));
  }
}
