import { withKernels } from "../kernels/loaded.ts";
import { padded } from "../kernels/packing.ts";
import { GRAM_BLOCK } from "../kernels.generated.ts";
import type { Gram } from "./cholesky.ts";

/** Columns in the kernels' memory. Each result is a copy. */
export interface Matrix {
  /** To read or write. */
  column(at: number): Float32Array;
  /** The weighted products of every pair of the first `size` columns, good to about 1e-7 of their size. */
  gram(weights: Float64Array, size: number): Gram;
  /** The first columns, each times its coefficient, added up. */
  combine(coefficients: Float64Array): Float64Array;
  /** Each column's product with the vector. */
  dot(vector: Float64Array): Float64Array;
}

/** Lends a matrix of zeros until `use` returns. `gramSize` is the most columns that `gram` will be asked for. */
export function withMatrix<Result>(
  count: number,
  columns: number,
  gramSize: number,
  use: (matrix: Matrix) => Result,
): Result {
  const rows = padded(count);
  const layout = {
    x: [Float32Array, rows * columns],
    weights: [Float32Array, rows],
    scratch: [Float32Array, padded(gramSize) * GRAM_BLOCK],
    products: [Float64Array, padded(gramSize) ** 2],
    byRow: [Float64Array, rows],
    byColumn: [Float64Array, columns],
  } as const;
  return withKernels(layout, ({ x, weights, scratch, products, byRow, byColumn }, kernels) =>
    use({
      column: (at) => x.subarray(at * rows, at * rows + count),
      gram(given, size) {
        weights.set(given);
        kernels.weightedGram({ x, rows, columns: size, weights, scratch, out: products });
        return { values: products.slice(0, padded(size) ** 2), size, width: padded(size) };
      },
      combine(coefficients) {
        byColumn.set(coefficients);
        kernels.combineColumns({ x, rows, columns: coefficients.length, coefficients: byColumn, out: byRow });
        return byRow.slice(0, count);
      },
      dot(vector) {
        byRow.set(vector);
        kernels.dotColumns({ x, rows, columns, vector: byRow, out: byColumn });
        return byColumn.slice();
      },
    }),
  );
}

/** The weighted products of every pair of columns, good to about 1e-7 of their size. */
export function gramOf(columns: readonly Float32Array[], weights: Float64Array): Gram {
  return withMatrix(weights.length, columns.length, columns.length, ({ column, gram }) => {
    for (const [at, values] of columns.entries()) column(at).set(values);
    return gram(weights, columns.length);
  });
}
