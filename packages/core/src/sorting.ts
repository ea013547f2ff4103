// Sorting by radix, and quantiles. NaN is a gap.
import { range, take } from "./arrays.ts";
import { BLOCK_ROWS, type Buffers, ownBuffers } from "./column-buffers.ts";
import { extentOf } from "./column-statistics.ts";
import { type Kernels, withKernels } from "./kernels.ts";
import { padded } from "./workspace.ts";

/** Lends a copy of a column, padded with gaps, and a spare as long. */
function withCopy<Result>(
  column: Float32Array,
  use: (values: Float32Array, spare: Float32Array, kernels: Kernels) => Result,
): Result {
  function copy({ values, spare }: Pick<Buffers, "values" | "spare">, kernels: Kernels): Result {
    values.fill(Number.NaN, column.length, padded(column.length)).set(column);
    return use(values, spare, kernels);
  }
  const array = [Float32Array, padded(column.length), "uncleared"] as const;
  return column.length <= BLOCK_ROWS
    ? copy(ownBuffers(), ownBuffers().kernels)
    : withKernels({ values: array, spare: array }, copy);
}

/** Lends the values that are present, in ascending order, until `use` returns. It must not sort or summarise a column, which would share the buffer. */
export function withSorted<Result>(column: Float32Array, use: (sorted: Float32Array) => Result): Result {
  return withCopy(column, (values, spare, kernels) => {
    const count = kernels.dropGaps(values.byteOffset, column.length);
    return use(
      (kernels.sortFloats(values.byteOffset, spare.byteOffset, count) ? spare : values).subarray(0, count),
    );
  });
}

/** For each set of rows, its values that are present, in ascending order. */
export function sortedWithin(values: Float32Array, sets: readonly Int32Array[]): Float32Array[] {
  return sets.map((rows) => {
    const own = take(values, rows);
    return withSorted(own, (sorted) => {
      own.set(sorted);
      return own.subarray(0, sorted.length);
    });
  });
}

/** Interpolated as NumPy does by default; NaN if there is no value. */
export function quantileOfSorted(sorted: Float32Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = Math.floor(position);
  return position === below
    ? (sorted[below] ?? Number.NaN)
    : sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
}

/** For more quantiles than this, one sort is quicker than a search for each. */
const MOST_SEARCHES = 4;

export function quantilesOf(column: Float32Array, shares: readonly number[]): number[] {
  if (shares.length > MOST_SEARCHES)
    return withSorted(column, (sorted) => shares.map((share) => quantileOfSorted(sorted, share)));
  const [least, greatest, present] = extentOf(column);
  if (present === 0) return shares.map(() => Number.NaN);
  return withCopy(column, ({ byteOffset }, _, kernels) =>
    shares.map((share) =>
      kernels.valueAt(byteOffset, padded(column.length), share * (present - 1), least, greatest),
    ),
  );
}

/** The positions of values with no gap, from the least. Ties keep their order. */
export function ascendingOrder(given: Float64Array): Int32Array {
  const [doubles, positions] = [
    [Float64Array, given.length, "uncleared"],
    [Int32Array, given.length, "uncleared"],
  ] as const;
  return withKernels(
    { values: doubles, spare: doubles, order: positions, spareOrder: positions },
    ({ values, spare, order, spareOrder }, kernels) => {
      values.set(given);
      order.set(range(given.length));
      const inSpare = kernels.orderDoubles(
        values.byteOffset,
        spare.byteOffset,
        order.byteOffset,
        spareOrder.byteOffset,
        given.length,
      );
      return (inSpare ? spareOrder : order).slice();
    },
  );
}
