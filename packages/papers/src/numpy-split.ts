import type { Split } from "@islet/core/resampling";
import { range } from "@islet/numeric";
import { mersenne } from "pure-rand/generator/MersenneTwister";

/** The 60% test set of scikit-learn's `train_test_split` with seed 13, on which the paper's 2-NN and tree figures come out. */
export function paperSplit(rows: number): Split {
  const twister = mersenne(13);
  const order = range(rows);
  // NumPy's legacy shuffle, draw for draw.
  for (let last = rows - 1; last > 0; last--) {
    let drawn = Infinity;
    while (drawn > last) drawn = twister.unsafeNext() & (0xffffffff >>> Math.clz32(last));
    [order[last], order[drawn]] = [order[drawn], order[last]];
  }
  const tested = Math.ceil(0.6 * rows);
  return { test: order.slice(0, tested).sort(), train: order.slice(tested).sort() };
}
