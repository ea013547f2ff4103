/** The risks at one position, of all that a model gave for so many rows. The last is -1. */
export function risksAt(risks: Float64Array, rows: number, position: number): Float64Array;
export function risksAt(risks: Float32Array, rows: number, position: number): Float32Array;
export function risksAt(
  risks: Float32Array | Float64Array,
  rows: number,
  position: number,
): Float32Array | Float64Array {
  const start = position < 0 ? risks.length - rows : position * rows;
  return risks.subarray(start, start + rows);
}
