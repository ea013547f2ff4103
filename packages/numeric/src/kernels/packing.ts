import { CACHE_LINE } from "./workspace.ts";

/** Copies columns into one array, `rows` apart. */
export function packColumns(
  columns: readonly ArrayLike<number>[],
  rows: number,
  packed: Float32Array | Float64Array,
): void {
  for (const [column, values] of columns.entries()) packed.set(values, column * rows);
}

/** Copies columns into tiles of 64 bytes, [tiles, columns, rows in a tile], each times its scale if it has one. */
export function packTiles(
  columns: readonly Float32Array[],
  packed: Float32Array | Float64Array,
  scales?: ArrayLike<number>,
): void {
  const tile = CACHE_LINE / packed.BYTES_PER_ELEMENT;
  columns.forEach((values, column) => {
    const scale = scales?.[column] ?? 1;
    for (let row = 0; row < values.length; row++)
      packed[(row & -tile) * columns.length + tile * column + (row & (tile - 1))] = values[row] * scale;
  });
}

/** A length rounded up to whole vectors. */
export function padded(length: number, lanes = 4): number {
  return Math.ceil(length / lanes) * lanes;
}

/** Columns as one [rows, width] array, which is wider than they are if it needs padding. */
export function packRowMajor(
  columns: readonly Float32Array[],
  width = columns.length,
  packed: Float32Array = new Float32Array(columns[0].length * width),
): Float32Array {
  const rows = columns[0].length;
  // In blocks, so that the rows being written stay in the cache.
  for (let first = 0; first < rows; first += 256) {
    const end = Math.min(first + 256, rows);
    for (let column = 0; column < columns.length; column++) {
      const values = columns[column];
      for (let row = first; row < end; row++) packed[row * width + column] = values[row];
    }
  }
  return packed;
}
