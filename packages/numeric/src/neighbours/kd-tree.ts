import { bounded, range } from "../arrays.ts";
import { LEAF_ROWS } from "../kernels.generated.ts";

/** Rows that are looked at to choose a node's cut. */
const SAMPLE_ROWS = 32;

export interface Tree {
  /** Rows, such that each leaf is a run. */
  readonly order: Int32Array;
  /** Where each leaf's run ends. */
  readonly leafEnds: number[];
  /** The leaves under each node, in pre-order. */
  readonly leaves: number[];
}

/** The column that varies most, and its mean: a yes/no column is then cut between its values. */
function chooseCut(columns: readonly Float32Array[], rows: Int32Array): [values: Float32Array, cut: number] {
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const count = Math.ceil(rows.length / stride);
  let best: [Float32Array, number] = [columns[0], 0];
  let widest = -Infinity;
  for (const values of columns) {
    let first = 0;
    let second = 0;
    for (let at = 0; at < rows.length; at += stride) {
      first += values[rows[at]];
      second += values[rows[at]] ** 2;
    }
    const spread = second - first ** 2 / count;
    if (spread <= widest) continue;
    widest = spread;
    best = [values, first / count];
  }
  return best;
}

export function buildTree(columns: readonly Float32Array[]): Tree {
  const tree: Tree = { order: range(columns[0].length), leafEnds: [], leaves: [] };
  /** Moves the rows that go left to the front, and returns their number. */
  function divide(rows: Int32Array): number {
    // The search scans so small a node whole, so that it needs only full leaves.
    if (rows.length <= LEAF_ROWS * (1 + (columns.length >> 3))) return LEAF_ROWS;
    const [values, cut] = chooseCut(columns, rows);
    let below = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (values[row] > cut) continue;
      rows[at] = rows[below];
      rows[below++] = row;
    }
    // Equal rows cannot be cut by value, and the last few are better off in two full leaves.
    if (below === 0 || below === rows.length) below = rows.length >> 1;
    return rows.length <= 2 * LEAF_ROWS ? bounded(below, rows.length - LEAF_ROWS, LEAF_ROWS) : below;
  }
  function grow(start: number, end: number): number {
    const node = tree.leaves.push(1) - 1;
    if (end - start <= LEAF_ROWS) {
      tree.leafEnds.push(end);
      return 1;
    }
    const below = divide(tree.order.subarray(start, end));
    tree.leaves[node] = grow(start, start + below) + grow(start + below, end);
    return tree.leaves[node];
  }
  grow(0, tree.order.length);
  return tree;
}
