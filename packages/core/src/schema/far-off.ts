import { math } from "@islet/numeric";
import type { NumberField } from "./schema.ts";

/** The values between which a measurement is believable: the training range, and half its width on each side. */
export function believableRange({ range: [low, high], unseen }: NumberField): [low: number, high: number] {
  // A published equation holds only within the range that its authors state.
  if (unseen) return [Math.fround(low), Math.fround(high)];
  const margin = (high - low) / 2;
  // A measurement in smaller units is still above zero, and what was never negative cannot be.
  return [Math.max(low - margin, low >= 0 ? low / 3 : -Infinity), high + margin];
}

/** The factors by which a value may pass the ends of the training range, and of the usual range. */
const [BELOW_RANGE, BELOW_USUAL, ABOVE_RANGE, ABOVE_USUAL] = [1.25, 1.6, 1.1, 2.5];
/** In a column that reaches this far under its median, a small value is no sign of another unit. */
const NEAR_ZERO = 5;
const LONG_TAIL = 2.5;

function isTooLow(
  { range, mean, sd, median = mean, usual, usualAboveZero }: NumberField,
  value: number,
): boolean {
  if (range[0] > 0 && value < range[0] / BELOW_RANGE) return true;
  // Where zeros hold the range at 0, a value in far smaller units would lie inside it.
  if (range[0] === 0 && mean > 3 * sd && value > 0 && value < mean / 10) return true;
  const low = (value > 0 ? usualAboveZero : undefined) ?? usual?.[0] ?? 0;
  if (low <= 0 || low < median / NEAR_ZERO || (value === 0 && usualAboveZero !== undefined)) return false;
  // A long tail reaches further.
  return value < low / (median / low > LONG_TAIL ? math.pow(median / low, 1.5) : BELOW_USUAL);
}

function isTooHigh({ range, mean, median = mean, usual }: NumberField, value: number): boolean {
  if (!usual) return false;
  const [low, high] = usual;
  if (range[1] > 0 && value > Math.max(range[1], high + (high - low) / 2) * ABOVE_RANGE) return true;
  // A long tail reaches further, by as much again as it is long.
  return low > 0 && value > high * Math.max(ABOVE_USUAL, high / median);
}

/** Stricter, for a value that is typed at a bedside. The training range may hold slips and wrong units of its own. */
export function isPlausible(field: NumberField, value: number): boolean {
  const [least, greatest] = believableRange(field);
  if (value < least || value > greatest) return false;
  return field.unseen === true || !(isTooLow(field, value) || isTooHigh(field, value));
}

/** The range of a published equation's input, if none was stated. */
export const ANY_VALUE: [low: number, high: number] = [-1e30, 1e30];

export const hasRange = ({ range }: NumberField): boolean => range[1] < ANY_VALUE[1];
