import { range } from "./arrays.ts";
import { withKernels } from "./kernels.ts";
import { padded } from "./workspace.ts";

/** As in assembly/neighbours.ts. */
const LEAF_ROWS = 32;
/** Rows that are looked at to choose a node's cut. */
const SAMPLE_ROWS = 32;

export interface Neighbours {
  /** [queries, count], nearest first; the earlier row wins a tie. */
  readonly rows: Int32Array;
  /** Squared Euclidean distances, summed in column order in single precision. */
  readonly distances: Float32Array;
}

interface Tree {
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

function buildTree(columns: readonly Float32Array[]): Tree {
  const tree: Tree = { order: range(columns[0].length), leafEnds: [], leaves: [] };
  function grow(start: number, end: number): number {
    const node = tree.leaves.push(1) - 1;
    if (end - start <= LEAF_ROWS) {
      tree.leafEnds.push(end);
      return 1;
    }
    const rows = tree.order.subarray(start, end);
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
    if (rows.length <= 2 * LEAF_ROWS) below = Math.min(Math.max(below, rows.length - LEAF_ROWS), LEAF_ROWS);
    tree.leaves[node] = grow(start, start + below) + grow(start + below, end);
    return tree.leaves[node];
  }
  grow(0, tree.order.length);
  return tree;
}

/** Exact nearest neighbours, by a k-d tree whose leaves are scanned with SIMD. `count` is at most the rows. */
export function nearestNeighbours(
  columns: readonly Float32Array[],
  queries: readonly Float32Array[],
  count: number,
): Neighbours {
  const { order, leafEnds, leaves } = buildTree(columns);
  const width = padded(columns.length);
  const layout = {
    // [leaf, column, LEAF_ROWS], with NaN in unused slots.
    points: [Float32Array, leafEnds.length * columns.length * LEAF_ROWS],
    rowOfSlot: [Int32Array, leafEnds.length * LEAF_ROWS],
    // [node, low or high, width].
    boxes: [Float32Array, leaves.length * 2 * width],
    leaves: [Int32Array, leaves.length],
    query: [Float32Array, width],
    distances: [Float32Array, queries[0].length * count],
    rows: [Int32Array, queries[0].length * count],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { points, rowOfSlot, boxes, query, distances, rows } = arrays;
    arrays.leaves.set(leaves);
    points.fill(Number.NaN);
    // Backward, so that a node's children have their boxes before it does.
    for (let node = leaves.length - 1, leaf = leafEnds.length; node >= 0; node--) {
      const [left, right] = [node + 1, node + 2 * leaves[node + 1]].map((child) => child * 2 * width);
      const members =
        leaves[node] === 1 ? order.subarray(leafEnds[--leaf - 1] ?? 0, leafEnds[leaf]) : undefined;
      if (members) rowOfSlot.set(members, leaf * LEAF_ROWS);
      for (let column = 0; column < columns.length; column++) {
        let low = members ? Infinity : Math.min(boxes[left + column], boxes[right + column]);
        let high = members
          ? -Infinity
          : Math.max(boxes[left + width + column], boxes[right + width + column]);
        for (let slot = 0; members && slot < members.length; slot++) {
          const value = columns[column][members[slot]];
          points[(leaf * columns.length + column) * LEAF_ROWS + slot] = value;
          if (value < low) low = value;
          if (value > high) high = value;
        }
        boxes[node * 2 * width + column] = low;
        boxes[node * 2 * width + width + column] = high;
      }
    }

    for (let row = 0; row < queries[0].length; row++) {
      for (let column = 0; column < columns.length; column++) query[column] = queries[column][row];
      kernels.searchNeighbours(
        points.byteOffset,
        rowOfSlot.byteOffset,
        boxes.byteOffset,
        arrays.leaves.byteOffset,
        columns.length,
        query.byteOffset,
        count,
        distances.byteOffset + row * count * 4,
        rows.byteOffset + row * count * 4,
      );
    }
    return { rows: rows.slice(), distances: distances.slice() };
  });
}
