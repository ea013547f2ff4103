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

/** Rows are scaled to at most this length, so that a difference fits 16 bits and a squared distance 31. */
const ROUNDED_LENGTH = 16_000;
/** Rows whose pairs of columns are interleaved, for one pass of the scan. */
const SCAN_ROWS = 16;

/** The greatest distance of a row from the centre. */
function radiusOf(rows: Float32Array, centre: Float32Array): number {
  let greatest = 0;
  for (let start = 0; start < rows.length; start += centre.length) {
    let squared = 0;
    for (let column = 0; column < centre.length; column++)
      squared += (rows[start + column] - centre[column]) ** 2;
    if (squared > greatest) greatest = squared;
  }
  return Math.sqrt(greatest);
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
    exact: [Float32Array, order.length * width],
    exactQueries: [Float32Array, asked * width],
    // [slots / SCAN_ROWS, width / 2, SCAN_ROWS, 2].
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
    const { exact, exactQueries, points, halfNorms, rowOfSlot, boxes, leafCounts, rounded, distances, rows } =
      arrays;
    packRowMajor(columns, width, exact);
    packRowMajor(queries, width, exactQueries);
    const centre = exact.slice(0, width);
    const scale = ROUNDED_LENGTH / (Math.max(radiusOf(exact, centre), radiusOf(exactQueries, centre)) || 1);

    /** Fills `rounded` from one row, and returns its squared length. */
    function round(matrix: Float32Array, row: number): number {
      let squared = 0;
      for (let column = 0; column < width; column++) {
        rounded[column] = Math.floor((matrix[row * width + column] - centre[column]) * scale + 0.5);
        squared += rounded[column] * rounded[column];
      }
      return squared;
    }

    function widenBox(box: number, values: Int16Array, start: number): void {
      for (let column = 0; column < width; column++) {
        boxes[box + column] = Math.min(boxes[box + column], values[start + column]);
        boxes[box + boxWidth + column] = Math.max(boxes[box + boxWidth + column], values[start + column]);
      }
    }

    function fillLeaf(leaf: number, box: number): void {
      for (let at = leafEnds[leaf - 1] ?? 0, slot = leaf * LEAF_ROWS; at < leafEnds[leaf]; at++, slot++) {
        rowOfSlot[slot] = order[at];
        halfNorms[slot] = -(round(exact, order[at]) >> 1);
        const first = (slot - (slot % SCAN_ROWS)) * width + (slot % SCAN_ROWS) * 2;
        for (let column = 0; column < width; column++)
          points[first + (column & ~1) * SCAN_ROWS + (column & 1)] = rounded[column];
        widenBox(box, rounded, 0);
      }
    }

    leafCounts.set(leaves);
    rowOfSlot.fill(-1);
    halfNorms.fill(-(2 ** 29));
    // Backward, so that a node's children have their boxes before it does.
    for (let node = leaves.length - 1, leaf = leafEnds.length; node >= 0; node--) {
      const box = node * 2 * boxWidth;
      boxes
        .fill(ROUNDED_LENGTH, box, box + width)
        .fill(-ROUNDED_LENGTH, box + boxWidth, box + boxWidth + width);
      if (leaves[node] === 1) fillLeaf(--leaf, box);
      for (const child of leaves[node] === 1 ? [] : [node + 1, node + 2 * leaves[node + 1]]) {
        widenBox(box, boxes, child * 2 * boxWidth);
        widenBox(box, boxes, child * 2 * boxWidth + boxWidth);
      }
    }

    const tree = [exact, points, halfNorms, rowOfSlot, boxes, leafCounts, arrays.candidates];
    kernels.openTree(...tree.map(({ byteOffset }) => byteOffset), columns.length);
    for (let row = 0; row < asked; row++) {
      const [query, found] = [exactQueries.byteOffset + row * width * 4, row * count * 4];
      const norm = round(exactQueries, row);
      kernels.searchNeighbours(
        query,
        rounded.byteOffset,
        norm,
        offset,
        count,
        distances.byteOffset + found,
        rows.byteOffset + found,
      );
    }
    return { rows: rows.slice(), distances: distances.slice() };
  });
}
