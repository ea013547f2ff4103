import type { Field } from "./schema.ts";

type NumberField = Extract<Field, { type: "number" }>;

/** The values between which a measurement is believable: the training range, and half its width on each side. */
export function believableRange({ range: [low, high] }: NumberField): [low: number, high: number] {
  const margin = (high - low) / 2;
  // A measurement in smaller units is still above zero, and what was never negative cannot be.
  return [Math.max(low - margin, low >= 0 ? low / 3 : -Infinity), high + margin];
}

/** Stricter, for a value that is typed at a bedside. The training range may hold slips and wrong units of its own. */
export function isPlausible(field: NumberField, value: number): boolean {
  const { range, mean, sd, median = mean, usual } = field;
  const [least, greatest] = believableRange(field);
  // Where zeros hold the range at 0, a value in far smaller units would lie inside it.
  const isTiny = range[0] === 0 && mean > 3 * sd && value > 0 && value < mean / 10;
  if (value < least || value > greatest || isTiny) return false;
  if (!usual) return true;
  const [low, high] = usual;
  if (value > Math.max(range[1], high + (high - low) / 2) * 1.1 && range[1] > 0) return false;
  // A long tail reaches further, by as much again as it is long.
  return (
    low <= 0 || (value >= low / Math.max(2.5, median / low) && value <= high * Math.max(2.5, high / median))
  );
}
