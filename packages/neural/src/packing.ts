// Between one member's arrays and the [steps, members, ...] tensors of a run.
import { joinArrays } from "@islet/numeric";

/** Bounds the memory of one run on a large table. */
export const MOST_STEPS = 64;

export interface Span {
  readonly firstStep: number;
  readonly steps: number;
  /** Rows in one step. */
  readonly block: number;
}

export function* spansOf(rows: number, block: number): Generator<Span> {
  const total = Math.ceil(rows / block);
  for (let firstStep = 0; firstStep < total; firstStep += MOST_STEPS) {
    yield { firstStep, steps: Math.min(MOST_STEPS, total - firstStep), block };
  }
}

/** Gives an array of zeros, which lasts until the next call. */
export type Space = (length: number) => Float32Array;

/** Fresh memory costs a fault for each page, which is more than packing a batch into it does. */
export function reusedSpace(): Space {
  let space = new Float32Array();
  return (length) => {
    if (length <= space.length) return space.subarray(0, length).fill(0);
    space = new Float32Array(length);
    return space;
  };
}

/** Each member's columns as [steps, members, columns, block], with zeros past its last row. */
export function packRows(
  members: readonly (readonly Float32Array[])[],
  { firstStep, steps, block }: Span,
): Float32Array {
  const width = members[0].length;
  const packed = new Float32Array(steps * members.length * width * block);
  members.forEach((columns, member) => {
    for (let step = 0; step < steps; step++) {
      const first = (firstStep + step) * block;
      const count = Math.min(block, columns[0].length - first);
      for (let column = 0; column < width; column++) {
        const values = columns[column];
        const start = ((step * members.length + member) * width + column) * block;
        for (let row = 0; row < count; row++) packed[start + row] = values[first + row];
      }
    }
  });
  return packed;
}

/** Copies [steps, members, 1, block] into each member's array, as far as that reaches. */
export function unpackRows(packed: Float32Array, targets: readonly Float32Array[], span: Span): void {
  const { firstStep, steps, block } = span;
  targets.forEach((target, member) => {
    for (let step = 0; step < steps; step++) {
      const first = (firstStep + step) * block;
      const start = (step * targets.length + member) * block;
      const count = Math.min(block, target.length - first);
      for (let row = 0; row < count; row++) target[first + row] = packed[start + row];
    }
  });
}

/** Each member's list of arrays as one list of [members, ...] arrays. */
export function stackMembers(members: readonly (readonly Float32Array[])[]): Float32Array[] {
  return members[0].map((_, position) => joinArrays(members.map((arrays) => arrays[position])));
}

/** Views of one member's share of stacked arrays. */
export function memberOf(stacked: readonly Float32Array[], member: number, members: number): Float32Array[] {
  return stacked.map((values) => {
    const size = values.length / members;
    return values.subarray(member * size, (member + 1) * size);
  });
}
