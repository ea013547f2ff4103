// Sums over Cox's risk sets run back through time. With late entry, rows must also leave them.

import { countBelow } from "../arrays.ts";
import { ascendingOrder } from "../columns/sorting.ts";

export interface LateEntry {
  /** For each row, the latest of the times that it entered too late for. It is their number if there is none. */
  readonly missed: Int32Array;
  /** Takes from a running sum of hazards, times any values, the rows that were at risk for the time before this one in the list, and are not for this. */
  withoutAbsent(
    sum: number,
    time: number,
    hazards: Float64Array,
    values?: Float32Array | Float64Array,
  ): number;
}

/** Where the rows that leave a sum outweigh the rest by so much, the rest may be lost in rounding. */
const MOST_CANCELLED = 1e4;

/** Rows and `times` are the latest first. The rows before `ends[time]` were followed to that time. */
export function lateEntry(
  entries: Float32Array,
  times: readonly number[],
  ends: readonly number[],
): LateEntry {
  const ascending = new Float32Array(times).reverse();
  const missed = Int32Array.from(entries, (entry) => times.length - countBelow(ascending, entry, true));
  const order = ascendingOrder(new Float64Array(missed));
  const sorted = Float64Array.from(order, (row) => missed[row]);
  const firsts = Int32Array.from({ length: times.length + 1 }, (_, time) => countBelow(sorted, time, false));
  // The times at which the sum of the hazards alone, which is always taken first, had to start afresh.
  const afresh = new Uint8Array(times.length);
  let peak = 0;
  return {
    missed,
    withoutAbsent(sum, time, hazards, values) {
      let left = sum;
      for (let at = firsts[time]; at < firsts[time + 1]; at++)
        left -= hazards[order[at]] * (values ? values[order[at]] : 1);
      if (!values) {
        peak = time === 0 ? sum : Math.max(peak, sum);
        afresh[time] = Number(left * MOST_CANCELLED < peak);
      }
      if (!afresh[time]) return left;
      left = 0;
      for (let row = 0; row < ends[time]; row++)
        if (missed[row] > time) left += hazards[row] * (values ? values[row] : 1);
      if (!values) peak = left;
      return left;
    },
  };
}
