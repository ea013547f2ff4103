import { withKernels } from "../kernels/own.ts";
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
    distances: [Float32Array, count],
    rows: [Int32Array, count],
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
    kernels.openTree({
      exactRows: exact,
      roundedPoints: points,
      pointHalfNorms: halfNorms,
      slotRows: rowOfSlot,
      nodeBoxes: boxes,
      nodeLeaves: leafCounts,
      candidateSpace: candidates,
      roundedSpace: rounded,
      width,
      rounding: kernels.roundingScale({ rows: exact, count: order.length + asked, width }),
    });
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
      kernels.searchNeighbours({
        exactQuery: exactQueries.subarray(row * width),
        offset,
        count,
        distances,
        rows,
      });
      found.rows.set(rows, row * count);
      found.distances.set(distances, row * count);
    }
    return found;
  });
}
