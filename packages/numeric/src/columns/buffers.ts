// Room in the kernels' memory for one block of a column.

import { withKernels } from "../kernels/loaded.ts";
import type { Kernels } from "../kernels.generated.ts";

export const BLOCK_ROWS = 2048;
const BUFFERS = {
  values: [Float32Array, BLOCK_ROWS],
  spare: [Float32Array, BLOCK_ROWS],
  weights: [Float64Array, BLOCK_ROWS],
  results: [Float64Array, 3],
} as const;

export interface Buffers {
  readonly values: Float32Array;
  readonly spare: Float32Array;
  readonly weights: Float64Array;
  readonly results: Float64Array;
  readonly kernels: Kernels;
}

let buffers: Buffers | undefined;

/** They are kept and not lent, since a loan costs more than a short column does. */
export function blockBuffers(): Buffers {
  buffers ??= withKernels(BUFFERS, (arrays, kernels) => ({ ...arrays, kernels }), "for good");
  return buffers;
}
