import { ascendingOrder, indicesWhere, take } from "@islet/numeric";

/** A column's distinct numbers in ascending order, and how many rows have each. */
export interface Tally {
  readonly values: Float64Array;
  readonly counts: Int32Array;
  readonly rows: number;
}

/** `cellValues` may repeat, and NaN is passed over. */
export function tallyOf(cellValues: Float64Array, rowsPerCell: Int32Array): Tally {
  const present = indicesWhere(cellValues.length, (cell) => !Number.isNaN(cellValues[cell]));
  const order = take(present, ascendingOrder(take(cellValues, present)));
  const [values, counts] = [new Float64Array(order.length), new Int32Array(order.length)];
  let [distinct, rows] = [0, 0];
  for (let at = 0; at < order.length; at++) {
    const value = cellValues[order[at]];
    if (distinct === 0 || value !== values[distinct - 1]) values[distinct++] = value;
    counts[distinct - 1] += rowsPerCell[order[at]];
    rows += rowsPerCell[order[at]];
  }
  return { values: values.subarray(0, distinct), counts: counts.subarray(0, distinct), rows };
}

export function sliceOf({ values, counts }: Tally, start: number, end = values.length): Tally {
  let rows = 0;
  for (let at = start; at < end; at++) rows += counts[at];
  return { values: values.subarray(start, end), counts: counts.subarray(start, end), rows };
}

/** The tally of the values with their signs changed, or otherwise flipped, so that one rule serves both ends of a column. */
export function mirrored({ values, counts, rows }: Tally, flip = (value: number): number => -value): Tally {
  return { values: values.map(flip).reverse(), counts: counts.toReversed(), rows };
}

export function greatestOf({ values }: Tally): number {
  return values[values.length - 1];
}

export function quantileOf({ values, counts, rows }: Tally, share: number): number {
  let at = 0;
  for (let upTo = counts[0]; upTo < share * rows && at < values.length - 1; upTo += counts[at]) at++;
  return values[at];
}

export function isWhole({ values }: Tally): boolean {
  return values.every(Number.isInteger);
}

/** The least distance between two values. */
export function stepOf({ values }: Tally): number {
  let step = Infinity;
  for (let at = 1; at < values.length; at++) step = Math.min(step, values[at] - values[at - 1]);
  return step;
}

/** Whether values grow sparse towards an end, as measurements do and serial numbers do not. A normal curve gives 5. */
export function thinsOut(tally: Tally): boolean {
  const slope = (from: number, to: number): number =>
    (quantileOf(tally, to) - quantileOf(tally, from)) / (to - from);
  return Math.max(slope(0.005, 0.1), slope(0.9, 0.995)) > 2.2 * slope(0.3, 0.7);
}

/** Whether most values end in a zero, as amounts often do and codes seldom. */
export function isRounded({ values }: Tally): boolean {
  return values.filter((value) => value % 10 === 0).length > values.length / 2;
}
