import { withKernels } from "../kernels/loaded.ts";
import { packRowMajor, padded } from "../kernels/packing.ts";
import { LEAF_ROWS } from "../kernels.generated.ts";
import { buildTree } from "./kd-tree.ts";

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
    exactRows: [Float32Array, (order.length + asked) * width],
    // [slots / 16, width / 2, 16, 2].
    roundedPoints: [Int16Array, slots * width],
    pointHalfNorms: [Int32Array, slots],
    // -1 in a slot that is unused.
    slotRows: [Int32Array, slots],
    // [node, low or high, boxWidth].
    nodeBoxes: [Int16Array, leaves.length * 2 * boxWidth],
    nodeLeaves: [Int32Array, leaves.length, leaves],
    candidateSpace: [Int32Array, 2 * order.length],
    roundedSpace: [Int16Array, boxWidth],
    distances: [Float32Array, count],
    rows: [Int32Array, count],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { exactRows, nodeBoxes: boxes, distances, rows } = arrays;
    const exactQueries = exactRows.subarray(order.length * width);
    packRowMajor(columns, width, exactRows);
    packRowMajor(queries, width, exactQueries);
    arrays.slotRows.fill(-1);
    arrays.pointHalfNorms.fill(-(2 ** 29));
    const rounding = kernels.roundingScale({ rows: exactRows, count: order.length + asked, width });
    kernels.openTree({ ...arrays, width, rounding });
    const cornerOf = (node: number, side: number): Int16Array => boxes.subarray((2 * node + side) * boxWidth);
    // Backward, so that a node's children have their boxes before it does.
    for (let node = leaves.length - 1, leaf = leafEnds.length; node >= 0; node--) {
      const high = (2 * node + 1) * boxWidth;
      boxes.fill(2 ** 15 - 1, high - boxWidth, high).fill(-(2 ** 15), high, high + boxWidth);
      const box = cornerOf(node, 0);
      if (leaves[node] > 1) {
        for (const child of [node + 1, node + 2 * leaves[node + 1]])
          for (const side of [0, 1])
            kernels.widenBox({ box, row: cornerOf(child, side), bytes: boxWidth * 2 });
        continue;
      }
      const first = leafEnds[--leaf - 1] ?? 0;
      for (let at = first; at < leafEnds[leaf]; at++)
        kernels.placeRow({ row: order[at], slot: leaf * LEAF_ROWS + at - first, box });
    }

    const found = { rows: new Int32Array(asked * count), distances: new Float32Array(asked * count) };
    for (let row = 0; row < asked; row++) {
      const exactQuery = exactQueries.subarray(row * width);
      kernels.searchNeighbours({ exactQuery, offset, count, distances, rows });
      found.rows.set(rows, row * count);
      found.distances.set(distances, row * count);
    }
    return found;
  });
}
