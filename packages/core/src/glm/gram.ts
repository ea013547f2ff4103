import { GRAM_BLOCK, withKernels } from "../kernels.ts";
import { packColumns, padded } from "../workspace.ts";
import type { Gram } from "./cholesky.ts";

/** The weighted products of every pair of columns, good to about 1e-7 of their size. */
export function gramOf(columns: readonly Float32Array[], weights: Float64Array): Gram {
  const rows = padded(weights.length);
  const size = columns.length;
  const width = padded(size);
  const layout = {
    x: [Float32Array, rows * size],
    weights: [Float32Array, rows],
    scratch: [Float32Array, width * GRAM_BLOCK],
    gram: [Float64Array, width * width],
  } as const;
  return withKernels(layout, ({ x, scratch, gram, ...arrays }, kernels) => {
    packColumns(columns, rows, x);
    arrays.weights.set(weights);
    kernels.weightedGram(
      x.byteOffset,
      rows,
      size,
      arrays.weights.byteOffset,
      scratch.byteOffset,
      gram.byteOffset,
    );
    return { values: gram.slice(), size, width };
  });
}
