import type { Field } from "./schema.ts";

type NumberField = Extract<Field, { type: "number" }>;

/** The values between which a measurement is believable: the training range, and half its width on each side. */
export function believableRange({ range: [low, high] }: NumberField): [low: number, high: number] {
  const margin = (high - low) / 2;
  // A measurement in smaller units is still above zero, and what was never negative cannot be.
  return [Math.max(low - margin, low >= 0 ? low / 3 : -Infinity), high + margin];
}
