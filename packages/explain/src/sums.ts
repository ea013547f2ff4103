// Trees and linear scores for all the mixtures of two rows at once. A tree is walked once for a whole order, and forks only
// where the two rows part ways, so its cost does not grow with the number of columns.

import type { SavedTrees, Sum } from "@islet/core/model-file";
import { cached } from "@islet/numeric";
import { loadKernels } from "@islet/numeric/kernels";
import { BRANCH_WORDS, Kernels, WASM } from "./kernels.generated.ts";

/** One sum's terms in one period, for the two rows. Each has `width` values, and then the same with -Infinity for NaN. */
export interface Pair {
  readonly from: Float64Array;
  readonly to: Float64Array;
  /** For each of those values, the one column that it depends on. */
  readonly sources: Int32Array;
}

export interface Adder {
  /** In step s, a column is `to`'s if its rank is at most s. Gives each step's change from the step before, until the next call. */
  alongOrder(pair: Pair, ranks: Int32Array, steps: number): Float64Array;
  /** `bits` has each column's bit in a coalition. Adds the dividends: what each coalition adds beyond all its subsets. */
  overCoalitions(pair: Pair, bits: Int32Array, dividends: Float64Array): void;
}

function linearAdder(slopes: Float64Array, columns: number): Adder {
  /** A column's term changes at its place. */
  function add({ from, to, sources }: Pair, places: Int32Array, changes: Float64Array): void {
    let start = 0;
    for (let term = 0; term < slopes.length; term++) {
      start += slopes[term] * from[term];
      if (to[term] !== from[term]) changes[places[sources[term]]] += slopes[term] * (to[term] - from[term]);
    }
    changes[0] += start;
  }
  const changes = new Float64Array(columns);
  return {
    alongOrder(pair, ranks) {
      add(pair, ranks, changes.fill(0));
      return changes;
    },
    overCoalitions: add,
  };
}

const withKernels = loadKernels({ WASM, Kernels });

function treeAdder(trees: SavedTrees, width: number, columns: number): Adder {
  const { roots, leaves, terms } = trees;
  const layout = {
    branches: [Int32Array, BRANCH_WORDS * terms.length],
    leaves: [Float64Array, leaves.length, leaves],
    roots: [Int32Array, roots.length, roots],
    from: [Float64Array, 2 * width],
    to: [Float64Array, 2 * width],
    sources: [Int32Array, 2 * width],
    ranks: [Int32Array, columns],
    queue: [Int32Array, 2 * (terms.length + 1)],
    reached: [Int32Array, 2 * (leaves.length + 1)],
    changes: [Float64Array, columns],
  } as const;
  const [arrays, kernels] = withKernels(layout, (...loan) => loan, "for good");
  const words = arrays.branches;
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  for (const [branch, term] of terms.entries()) {
    words[BRANCH_WORDS * branch] = term + width * trees.missingGoesLeft[branch];
    floats[BRANCH_WORDS * branch + 1] = trees.thresholds[branch];
    for (let side = 0; side < 2; side++) {
      const child = trees.children[side][branch];
      words[BRANCH_WORDS * branch + 2 + side] = child < 0 ? child : BRANCH_WORDS * child;
    }
  }

  const walking = { ...arrays, trees: roots.length, steps: 0 };

  return {
    alongOrder({ from, to, sources }, ranks, steps) {
      arrays.from.set(from);
      arrays.to.set(to);
      arrays.sources.set(sources);
      arrays.ranks.set(ranks);
      arrays.changes.fill(0);
      walking.steps = steps;
      kernels.walkAlongOrder(walking);
      return arrays.changes;
    },

    overCoalitions({ from, to, sources }, bits, dividends) {
      function walk(start: number, present: number, given: number): void {
        let [node, absent] = [start, given];
        while (node >= 0) {
          const term = words[node];
          const before = words[node + 3 - +(from[term] <= floats[node + 1])];
          const after = words[node + 3 - +(to[term] <= floats[node + 1])];
          const bit = before === after ? 0 : bits[sources[term]];
          if (bit & ~(present | absent)) {
            walk(after, present | bit, absent);
            absent |= bit;
          }
          node = bit & present ? after : before;
        }
        // A product of (1 - x) over the absent columns, multiplied out.
        for (let subset = absent; ; subset = (subset - 1) & absent) {
          dividends[present | subset] += isOdd(subset) ? -leaves[~node] : leaves[~node];
          if (subset === 0) break;
        }
      }
      for (const root of roots) walk(BRANCH_WORDS * root, 0, 0);
    },
  };
}

function isOdd(mask: number): boolean {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count % 2 === 1;
}

const adders = new WeakMap<Sum, Adder>();

export function adderOf(sum: Sum, columns: number): Adder {
  return cached(adders, sum, () =>
    "trees" in sum ? treeAdder(sum.trees, sum.width, columns) : linearAdder(sum.slopes, columns),
  );
}
