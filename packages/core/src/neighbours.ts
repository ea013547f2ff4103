import { buildTree, LEAF_ROWS } from "./kd-tree.ts";
import { withKernels } from "./kernels.ts";
import { packRowMajor } from "./table.ts";
import { padded } from "./workspace.ts";

export interface Neighbours {
  /** [queries, count], nearest first; the earlier row wins a tie. */
  readonly rows: Int32Array;
  /** Squared Euclidean distances plus the offset, summed in double precision and then rounded. */
  readonly distances: Float32Array;
}

/** Exact nearest neighbours, by a k-d tree whose leaves are scanned with SIMD. `count` is at most the rows. */
export function nearestNeighbours(
  columns: readonly Float32Array[],
  queries: readonly Float32Array[],
  count: number,
  offset = 0,
): Neighbours {
  const { order, leafEnds, leaves } = buildTree(columns);
  const [width, boxWidth] = [padded(columns.length, 2), padded(columns.length, 8)];
  const slots = leafEnds.length * LEAF_ROWS;
  const asked = queries[0].length;
  const layout = {
    // The rows, and then the queries.
    exact: [Float32Array, (order.length + asked) * width],
    // [slots / 16, width / 2, 16, 2].
    points: [Int16Array, slots * width],
    halfNorms: [Int32Array, slots],
    // -1 in a slot that is unused.
    rowOfSlot: [Int32Array, slots],
    // [node, low or high, boxWidth].
    boxes: [Int16Array, leaves.length * 2 * boxWidth],
    leafCounts: [Int32Array, leaves.length],
    candidates: [Int32Array, 2 * order.length],
    rounded: [Int16Array, boxWidth],
    distances: [Float32Array, asked * count],
    rows: [Int32Array, asked * count],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { exact, points, halfNorms, rowOfSlot, boxes, leafCounts, candidates, rounded, distances, rows } =
      arrays;
    const exactQueries = exact.subarray(order.length * width);
    packRowMajor(columns, width, exact);
    packRowMajor(queries, width, exactQueries);
    leafCounts.set(leaves);
    rowOfSlot.fill(-1);
    halfNorms.fill(-(2 ** 29));
    const tree = [exact, points, halfNorms, rowOfSlot, boxes, leafCounts, candidates, rounded];
    const scale = kernels.roundingScale(exact.byteOffset, order.length + asked, width);
    kernels.openTree(...tree.map(({ byteOffset }) => byteOffset), width, scale);

    const cornerOf = (node: number, side: number): number =>
      boxes.byteOffset + (2 * node + side) * boxWidth * 2;
    // Backward, so that a node's children have their boxes before it does.
    for (let node = leaves.length - 1, leaf = leafEnds.length; node >= 0; node--) {
      const high = (2 * node + 1) * boxWidth;
      boxes.fill(2 ** 15 - 1, high - boxWidth, high).fill(-(2 ** 15), high, high + boxWidth);
      if (leaves[node] > 1) {
        for (const child of [node + 1, node + 2 * leaves[node + 1]])
          for (const side of [0, 1]) kernels.widenBox(cornerOf(node, 0), cornerOf(child, side), boxWidth * 2);
        continue;
      }
      const first = leafEnds[--leaf - 1] ?? 0;
      for (let at = first; at < leafEnds[leaf]; at++)
        kernels.placeRow(order[at], leaf * LEAF_ROWS + at - first, cornerOf(node, 0));
    }

    for (let row = 0; row < asked; row++) {
      const [query, found] = [exactQueries.byteOffset + row * width * 4, row * count * 4];
      kernels.searchNeighbours(query, offset, count, distances.byteOffset + found, rows.byteOffset + found);
    }
    return { rows: rows.slice(), distances: distances.slice() };
  });
}
