// Matrices are float64, by rows that start `width` apart.
import { Float64s } from "./arrays";
import { totalWide } from "./lanes";

function dot(a: usize, b: usize, count: usize): f64 {
  let sum = f64x2.splat(0);
  let second = sum;
  let at: usize = 0;
  // Two sums of two products each, so that additions do not wait for one another.
  for (; at + 64 <= count * 8; at += 64) {
    sum = f64x2.add(
      sum,
      f64x2.add(
        f64x2.mul(v128.load(a + at), v128.load(b + at)),
        f64x2.mul(v128.load(a + at, 16), v128.load(b + at, 16)),
      ),
    );
    second = f64x2.add(
      second,
      f64x2.add(
        f64x2.mul(v128.load(a + at, 32), v128.load(b + at, 32)),
        f64x2.mul(v128.load(a + at, 48), v128.load(b + at, 48)),
      ),
    );
  }
  sum = f64x2.add(sum, second);
  for (; at + 16 <= count * 8; at += 16)
    sum = f64x2.add(sum, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  return totalWide(sum) + (count & 1 ? load<f64>(a + count * 8 - 8) * load<f64>(b + count * 8 - 8) : 0);
}

/** Replaces the lower triangle by its Cholesky factor. Returns false if the matrix is not positive definite. */
export function factorise(matrix: Float64s, size: usize, width: usize): bool {
  for (let i: usize = 0; i < size; i++) {
    const row = matrix + i * width * 8;
    for (let j: usize = 0; j <= i; j++) {
      const above = matrix + j * width * 8;
      const rest = load<f64>(row + j * 8) - dot(row, above, j);
      if (j === i && !(rest > 0)) return false;
      store<f64>(row + j * 8, j === i ? sqrt<f64>(rest) : rest / load<f64>(above + j * 8));
    }
  }
  return true;
}

/** The diagonal of the inverse of a matrix, from its Cholesky factor. `scratch` holds one column. */
export function inverseDiagonal(
  factor: Float64s,
  size: usize,
  width: usize,
  scratch: Float64s,
  out: Float64s,
): void {
  for (let column: usize = 0; column < size; column++) {
    for (let i = column; i < size; i++) {
      const row = factor + i * width * 8;
      const rest = (i === column ? 1.0 : 0.0) - dot(row + column * 8, scratch, i - column);
      store<f64>(scratch + (i - column) * 8, rest / load<f64>(row + i * 8));
    }
    store<f64>(out + column * 8, dot(scratch, scratch, size - column));
  }
}
