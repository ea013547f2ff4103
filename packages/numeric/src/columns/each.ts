// Exponentials and logarithms of whole arrays, in place. They are several times as quick as `math`, and good to about 1e-12.

import { BLOCK_ROWS, blockBuffers } from "./buffers.ts";

function inBlocks(
  kernel: "expEach" | "logEach" | "riskEach",
  all: Float64Array,
  out = all,
  scale = 1,
): Float64Array {
  const { weights: values, kernels } = blockBuffers();
  for (let start = 0; start < all.length; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, all.length - start);
    values.set(all.subarray(start, start + count));
    // Values go in pairs, and the last must not depend on what an earlier call left beside it.
    if (count % 2 === 1) values[count] = 1;
    const block = { values, count, scale };
    kernels[kernel](block);
    out.set(values.subarray(0, count), start);
  }
  return out;
}

/** Powers are kept from -700 to 700. */
export const expEach = (values: Float64Array): Float64Array => inBlocks("expEach", values);

export const logEach = (values: Float64Array): Float64Array => inBlocks("logEach", values);

/** Writes 1 - exp(-baseline * ratio) for each hazard ratio. */
export const risksOfHazards = (ratios: Float64Array, baseline: number, out: Float64Array): Float64Array =>
  inBlocks("riskEach", ratios, out, baseline);
