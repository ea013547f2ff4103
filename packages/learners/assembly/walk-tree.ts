import { Float32s, Int32s } from "@islet/numeric/assembly/arrays";

const BLOCK_ROWS: usize = 512;
/** For each row still on its way down: its place in the list of rows, and its node's address. */
const walking = memory.data(<i32>BLOCK_ROWS * 8, 16);

/** The int32 words of a node. */
export const NODE_WORDS: u32 = 4;

/**
 * Writes the float32 leaf value of each of `count` listed rows. `columns` is float32 [columns, tableRows]. All rows
 * go down one level at a time, so that no step waits on another or on a branch that cannot be predicted.
 */
export function walkTree(
  tree: Int32s,
  columns: Float32s,
  tableRows: usize,
  rows: Int32s,
  count: usize,
  values: Float32s,
): void {
  for (let first: usize = 0; first < count; first += BLOCK_ROWS) {
    let end = walking;
    for (let place = first * 4; place < min(first + BLOCK_ROWS, count) * 4; place += 4, end += 8) {
      store<u32>(end, place);
      store<u32>(end, tree, 4);
      store<f32>(values + place, load<f32>(tree, 4));
    }
    while (end > walking && load<i32>(tree) >= 0) {
      let kept = walking;
      for (let at = walking; at < end; at += 8) {
        const place = load<usize>(at);
        const node = load<usize>(at, 4);
        const value = load<f32>(columns + (load<usize>(node) * tableRows + load<usize>(rows + place)) * 4);
        // Without its sign, a NaN's bits are above infinity's.
        const isMissingCell = <u32>(reinterpret<u32>(value) << 1 > 0xff000000);
        const side = <u32>(value > load<f32>(node, 4)) | (isMissingCell & (load<u32>(node, 12) ^ 1));
        const child = tree + (load<u32>(node, 8) + side) * 4 * NODE_WORDS;
        store<u32>(values + place, load<u32>(child, 4));
        store<u32>(kept, place);
        store<u32>(kept, child, 4);
        kept += (~load<u32>(child) >> 31) << 3;
      }
      end = kept;
    }
  }
}
