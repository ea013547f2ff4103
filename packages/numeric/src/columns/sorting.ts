// Sorting by radix, and quantiles. NaN is a missing value.
import { areEqual, countBelow, indicesWhere, take } from "../arrays.ts";
import { withKernels } from "../kernels/loaded.ts";
import { padded } from "../kernels/packing.ts";
import type { Kernels } from "../kernels.generated.ts";
import { BLOCK_ROWS, type Buffers, blockBuffers } from "./buffers.ts";
import { extentOf } from "./statistics.ts";

/** Lends a copy of a column, padded with missing values, and a spare as long. */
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
    ? copy(blockBuffers(), blockBuffers().kernels)
    : withKernels({ values: array, spare: array }, copy);
}

/** The values that are present, in ascending order. `out` may be the column itself. */
export function sortedValues(
  column: Float32Array,
  out: Float32Array = new Float32Array(column.length),
): Float32Array {
  return withCopy(column, (values, spare, kernels) => {
    const count = kernels.dropMissing({ values, count: column.length });
    out.set((kernels.sortFloats({ values, spare, count }) ? spare : values).subarray(0, count));
    return out.subarray(0, count);
  });
}

/** For each set of rows, its values that are present, in ascending order. */
export function sortedWithin(values: Float32Array, sets: readonly Int32Array[]): Float32Array[] {
  return sets.map((rows) => take(values, rows)).map((copy) => sortedValues(copy, copy));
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

/** As if each row came as many times as its weight. Where some weigh under 1, the lightest comes once. */
function weightedQuantiles(column: Float32Array, shares: readonly number[], weights: Float64Array): number[] {
  const present = indicesWhere(column.length, (row) => !Number.isNaN(column[row]) && weights[row] > 0);
  const order = take(present, ascendingOrder(new Float64Array(take(column, present))));
  const upTo = take(weights, order);
  const unit = upTo.reduce((least, weight) => Math.min(least, weight), 1);
  for (let at = 0; at < upTo.length; at++) upTo[at] = upTo[at] / unit + (upTo[at - 1] ?? 0);
  const valueAt = (position: number): number =>
    column[order[Math.min(order.length - 1, countBelow(upTo, position, true))]];
  return shares.map((share) => {
    const position = share * (upTo[upTo.length - 1] - 1);
    const below = Math.floor(position);
    return position === below
      ? valueAt(below)
      : valueAt(below) + (position - below) * (valueAt(below + 1) - valueAt(below));
  });
}

export function quantilesOf(
  column: Float32Array,
  shares: readonly number[],
  weights?: Float64Array,
): number[] {
  if (weights && (weights[0] > 1 || !areEqual(weights))) return weightedQuantiles(column, shares, weights);
  if (shares.length > MOST_SEARCHES) {
    const sorted = sortedValues(column);
    return shares.map((share) => quantileOfSorted(sorted, share));
  }
  const [low, high, present] = extentOf(column);
  if (present === 0) return shares.map(() => Number.NaN);
  return withCopy(column, (values, _, kernels) =>
    shares.map((share) =>
      kernels.valueAt({ values, rows: padded(column.length), position: share * (present - 1), low, high }),
    ),
  );
}

/** The positions of values with no missing value, from the least. Ties keep their order. */
export function ascendingOrder(given: Float64Array | Float32Array): Int32Array {
  const count = given.length;
  const layout = {
    values: [Float64Array, count, given],
    spare: [Float64Array, count, "uncleared"],
    order: [Int32Array, count, "uncleared"],
    spareOrder: [Int32Array, count, "uncleared"],
  } as const;
  return withKernels(layout, ({ values, spare, order, spareOrder }, kernels) => {
    for (let at = 0; at < count; at++) order[at] = at;
    return (kernels.orderDoubles({ values, spare, order, spareOrder, count }) ? spareOrder : order).slice();
  });
}
