// The information matrix of a logistic model, in double precision. Rows are sparse, as one-hot columns make them.
import { math } from "../elementary.ts";

/** Each row's cells that are not zero. Position 0 is the intercept's. */
export interface SparseRows {
  readonly size: number;
  /** Row r's cells run from `starts[r]` to `starts[r + 1]`. */
  readonly starts: Int32Array;
  readonly positions: Int32Array;
  readonly values: Float64Array;
}

export function sparseRowsOf(columns: readonly ArrayLike<number>[], rows: number): SparseRows {
  const starts = new Int32Array(rows + 1);
  for (const column of columns) for (let row = 0; row < rows; row++) if (column[row] !== 0) starts[row + 1]++;
  for (let row = 0; row < rows; row++) starts[row + 1] += starts[row] + 1;
  const [positions, values] = [new Int32Array(starts[rows]), new Float64Array(starts[rows]).fill(1)];
  const next = starts.map((start) => start + 1);
  for (const [at, column] of columns.entries()) {
    for (let row = 0; row < rows; row++) {
      if (column[row] === 0) continue;
      positions[next[row]] = at + 1;
      values[next[row]++] = column[row];
    }
  }
  return { size: columns.length + 1, starts, positions, values };
}

export interface Information {
  /** [size, size]. A column that the earlier ones determine has zeros, so that its coefficient never moves. */
  readonly inverse: Float64Array;
  readonly logDeterminant: number;
  readonly rank: number;
}

/** A column with less than this share of its variance left is determined by the others, to single precision. */
const ALIASED = 1e-10;

/** Inverts the products of the columns, weighted by each row's curvature, by sweeping one column after another. */
export function informationOf(
  { size, starts, positions, values }: SparseRows,
  curvatures: Float64Array,
): Information {
  const matrix = new Float64Array(size * size);
  for (let row = 0; row < curvatures.length; row++) {
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      const [line, weighted] = [positions[i] * size, curvatures[row] * values[i]];
      for (let j = starts[row]; j <= i; j++) matrix[line + positions[j]] += weighted * values[j];
    }
  }
  for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) matrix[j * size + i] = matrix[i * size + j];
  const diagonal = Float64Array.from({ length: size }, (_, at) => matrix[at * size + at]);
  let [logDeterminant, rank] = [0, 0];
  for (let k = 0; k < size; k++) {
    const isAliased = !(matrix[k * size + k] > ALIASED * diagonal[k]);
    const reciprocal = isAliased ? 0 : 1 / matrix[k * size + k];
    if (!isAliased) [logDeterminant, rank] = [logDeterminant - math.log(reciprocal), rank + 1];
    matrix[k * size + k] = 1;
    for (let j = 0; j < size; j++) matrix[k * size + j] *= reciprocal;
    for (let i = 0; i < size; i++) {
      const factor = matrix[i * size + k];
      if (i === k || factor === 0) continue;
      matrix[i * size + k] = 0;
      for (let j = 0; j < size; j++) matrix[i * size + j] -= factor * matrix[k * size + j];
    }
  }
  return { inverse: matrix, logDeterminant, rank };
}

/** The row's cells on both sides of a square matrix. */
export function quadraticForm(
  { size, starts, positions, values }: SparseRows,
  row: number,
  matrix: Float64Array,
): number {
  let total = 0;
  for (let i = starts[row]; i < starts[row + 1]; i++) {
    const line = positions[i] * size;
    let sum = (matrix[line + positions[i]] * values[i]) / 2;
    for (let j = starts[row]; j < i; j++) sum += matrix[line + positions[j]] * values[j];
    total += 2 * values[i] * sum;
  }
  return total;
}
