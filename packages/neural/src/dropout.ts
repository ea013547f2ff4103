// Dropout masks are rows of a fixed pool, picked by each member's own seed. ONNX's random operators would
// tie a member's result to its batch, and feeding whole masks would cost more than the products.

import { ANY, cast, constant, gather, input, mul, reshape, sizeOf, type Tensor } from "@islet/core/tensor";
import { cached, createRandom, type Random, range, shuffle } from "@islet/numeric";

const POOL_ROWS = 512;

/** [POOL_ROWS, width]. Each place in the batch is dropped in the same share of rows, and has mean 1. */
function maskPool(rate: number, width: number): Tensor {
  const random = createRandom(0);
  const kept = Math.max(1, Math.round((1 - rate) * POOL_ROWS));
  const pool = new Float32Array(POOL_ROWS * width);
  for (let place = 0; place < width; place++) {
    for (const row of shuffle(range(POOL_ROWS), random).subarray(0, kept))
      pool[row * width + place] = POOL_ROWS / kept;
  }
  return constant(pool, [POOL_ROWS, width]);
}

export interface Dropouts {
  /** For each use, [members, rows]: which rows of the pool make up this step's mask. */
  readonly picks: Tensor[];
  dropout(x: Tensor, rate: number): Tensor;
}

/** For tensors that hold a whole number of values for each of a batch's `width` patients. */
export function createDropouts(width: number): Dropouts {
  const pools = new Map<number, Tensor>();
  const picks: Tensor[] = [];
  return {
    picks,
    dropout(x, rate) {
      const pool = cached(pools, rate, () => maskPool(rate, width));
      const rows = input([ANY, sizeOf(x.shape.slice(1)) / width]);
      picks.push(rows);
      return mul(x, reshape(gather(pool, cast(rows, "int64")), x.shape));
    },
  };
}

/** [steps, members, count], with each member's picks from its own generator. */
export function drawPicks(randoms: readonly Random[], steps: number, count: number): Float32Array {
  const picks = new Float32Array(steps * randoms.length * count);
  randoms.forEach((random, member) => {
    for (let step = 0; step < steps; step++) {
      const first = (step * randoms.length + member) * count;
      // One draw has 32 bits, which is three picks.
      for (let at = 0, bits = 0; at < count; at++) {
        bits = at % 3 === 0 ? (random() * 2 ** 30) | 0 : bits >> 9;
        picks[first + at] = bits & (POOL_ROWS - 1);
      }
    }
  });
  return picks;
}
