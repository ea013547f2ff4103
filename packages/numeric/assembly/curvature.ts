// Products with a loss's Hessian, transpose(x) * diagonal(curvatures) * x, without forming it. They are single
// precision, since the next Newton step mends their error.
import { Float32s, Float64s } from "./arrays";
import { total } from "./lanes";

/** Rows of every column that stay in the cache between the two passes. */
const BLOCK_BYTES: usize = 2048;

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

export function hessianDiagonal(
  x: Float32s,
  rows: usize,
  columns: usize,
  curvatures: Float32s,
  out: Float64s,
): void {
  for (let column: usize = 0; column < columns; column++) {
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < rows * 4; at += 16) {
      const value = v128.load(x + column * rows * 4 + at);
      sum = addProduct(sum, f32x4.mul(value, value), v128.load(curvatures + at));
    }
    store<f64>(out + column * 8, total(sum));
  }
}

/** out = Hessian * vector. `rows` is a multiple of 16, and `scratch` holds that many float32. */
export function hessianProduct(
  x: Float32s,
  rows: usize,
  columns: usize,
  curvatures: Float32s,
  vector: Float64s,
  scratch: Float32s,
  out: Float64s,
): void {
  memory.fill(out, 0, columns * 8);
  memory.fill(scratch, 0, rows * 4);
  const stride = rows * 4;
  for (let start: usize = 0; start < stride; start += BLOCK_BYTES) {
    const end = min(start + BLOCK_BYTES, stride);
    // Four columns at a time. Past the last, one of them is repeated with a factor of zero.
    for (let column: usize = 0; column < columns; column += 4) {
      const a = x + column * stride;
      const b = x + min(column + 1, columns - 1) * stride;
      const c = x + min(column + 2, columns - 1) * stride;
      const d = x + min(column + 3, columns - 1) * stride;
      const p = f32x4.splat(<f32>load<f64>(vector + column * 8));
      const q = f32x4.splat(column + 1 < columns ? <f32>load<f64>(vector + column * 8, 8) : 0);
      const r = f32x4.splat(column + 2 < columns ? <f32>load<f64>(vector + column * 8, 16) : 0);
      const s = f32x4.splat(column + 3 < columns ? <f32>load<f64>(vector + column * 8, 24) : 0);
      for (let at = start; at < end; at += 16) {
        const first = addProduct(
          addProduct(v128.load(scratch + at), p, v128.load(a + at)),
          q,
          v128.load(b + at),
        );
        v128.store(scratch + at, addProduct(addProduct(first, r, v128.load(c + at)), s, v128.load(d + at)));
      }
    }
    for (let at = start; at < end; at += 16)
      v128.store(scratch + at, f32x4.mul(v128.load(scratch + at), v128.load(curvatures + at)));
    for (let column = columns; column-- > 0; ) {
      const values = x + column * stride;
      let a = f32x4.splat(0);
      let b = a;
      for (let at = start; at < end; at += 64) {
        a = f32x4.add(
          a,
          addProduct(
            f32x4.mul(v128.load(values + at), v128.load(scratch + at)),
            v128.load(values + at, 16),
            v128.load(scratch + at, 16),
          ),
        );
        b = f32x4.add(
          b,
          addProduct(
            f32x4.mul(v128.load(values + at, 32), v128.load(scratch + at, 32)),
            v128.load(values + at, 48),
            v128.load(scratch + at, 48),
          ),
        );
      }
      store<f64>(out + column * 8, load<f64>(out + column * 8) + total(f32x4.add(a, b)));
    }
  }
}
