// Trees and linear scores for all the mixtures of two rows at once. A tree is walked once for a whole order, and forks only
// where the two rows part ways, so its cost does not grow with the number of columns.
import type { SavedTrees, Sum } from "@islet/core/model-file";

/** One sum's terms in one period, for the two rows. Each has `width` values, and then the same with -Infinity for NaN. */
export interface Pair {
  readonly from: Float64Array;
  readonly to: Float64Array;
  /** For each of those values, the one column that it depends on. */
  readonly sources: Int32Array;
}

export interface Adder {
  /** In step s, a column is `to`'s if its rank is at most s. Adds each step's change from the step before. */
  alongOrder(pair: Pair, ranks: Int32Array, steps: number, changes: Float64Array): void;
  /** `bits` has each column's bit in a coalition. Adds the dividends: what each coalition adds beyond all its subsets. */
  overCoalitions(pair: Pair, bits: Int32Array, dividends: Float64Array): void;
}

function linearAdder(slopes: Float64Array): Adder {
  /** A column's term changes at its place. */
  function add({ from, to, sources }: Pair, places: Int32Array, changes: Float64Array): void {
    let start = 0;
    for (let term = 0; term < slopes.length; term++) {
      start += slopes[term] * from[term];
      if (to[term] !== from[term]) changes[places[sources[term]]] += slopes[term] * (to[term] - from[term]);
    }
    changes[0] += start;
  }
  return { alongOrder: (pair, ranks, _steps, changes) => add(pair, ranks, changes), overCoalitions: add };
}

function treeAdder(trees: SavedTrees, width: number): Adder {
  const { roots, leaves } = trees;
  // [branches, 4]: the term, the threshold, and the two children, each as its first word or a leaf's complement.
  const words = new Int32Array(4 * trees.terms.length);
  const floats = new Float32Array(words.buffer);
  for (const [branch, term] of trees.terms.entries()) {
    words[4 * branch] = term + width * trees.missingGoesLeft[branch];
    floats[4 * branch + 1] = trees.thresholds[branch];
    for (let side = 0; side < 2; side++) {
      const child = trees.children[side][branch];
      words[4 * branch + 2 + side] = child < 0 ? child : 4 * child;
    }
  }
  // Forks still to follow, three numbers each.
  const forks = new Int32Array(3 * (trees.terms.length + 1));

  return {
    alongOrder({ from, to, sources }, ranks, steps, changes) {
      let top = 0;
      for (const root of roots) {
        forks[top++] = 4 * root;
        forks[top++] = 0;
        forks[top++] = steps;
      }
      while (top > 0) {
        top -= 3;
        let node = forks[top];
        const first = forks[top + 1];
        let end = forks[top + 2];
        while (node >= 0) {
          const term = words[node];
          const before = +(from[term] <= floats[node + 1]);
          const after = +(to[term] <= floats[node + 1]);
          const rank = ranks[sources[term]];
          // Written without branches, which would be guessed wrong half the time.
          const isLater = +(rank <= first);
          const parts = (before ^ after) & (isLater ^ 1) & +(rank < end);
          forks[top] = words[node + 3 - after];
          forks[top + 1] = rank;
          forks[top + 2] = end;
          top += 3 * parts;
          end += (rank - end) & -parts;
          node = words[node + 3 - (before ^ ((before ^ after) & isLater))];
        }
        changes[first] += leaves[~node];
        changes[end] -= leaves[~node];
      }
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
      for (const root of roots) walk(4 * root, 0, 0);
    },
  };
}

function isOdd(mask: number): boolean {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count % 2 === 1;
}

const adders = new WeakMap<Sum, Adder>();

export function adderOf(sum: Sum): Adder {
  const adder =
    adders.get(sum) ?? ("trees" in sum ? treeAdder(sum.trees, sum.width) : linearAdder(sum.slopes));
  adders.set(sum, adder);
  return adder;
}
