import { bitsOf } from "./arrays.ts";
import { math } from "./elementary.ts";

/** For each row, the first row with the same bits in every column. */
export function firstAlike(columns: readonly (Float32Array | Int32Array)[], rows: number): Int32Array {
  const bits = columns.map(bitsOf);
  const hashes = new Int32Array(rows);
  for (const cells of bits) {
    for (let row = 0; row < rows; row++) {
      const mixed = Math.imul(hashes[row] ^ cells[row] ^ (cells[row] >>> 16), 0x9e3779b1);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  }
  const areAlike = (one: number, other: number): boolean =>
    hashes[one] === hashes[other] && bits.every((cells) => cells[one] === cells[other]);
  const mask = 2 ** Math.ceil(math.log2(2 * rows + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const firsts = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    let slot = hashes[row] & mask;
    while (slots[slot] >= 0 && !areAlike(slots[slot], row)) slot = (slot + 1) & mask;
    if (slots[slot] < 0) slots[slot] = row;
    firsts[row] = slots[slot];
  }
  return firsts;
}
