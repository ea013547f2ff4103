import type { Dimension } from "@islet/core/specs";
import { bounded, math } from "@islet/numeric";
import { z } from "zod";

export const dimensionSchema = z.union([
  z
    .strictObject({ type: z.enum(["real", "log", "integer"]), low: z.number(), high: z.number() })
    .refine(({ low, high }) => low <= high, "low must not be above high")
    .refine(({ type, low }) => type !== "log" || low > 0, "a log range must be above zero")
    .refine(
      ({ type, low, high }) => type !== "integer" || [low, high].every(Number.isInteger),
      "an integer range needs whole ends",
    ),
  z.strictObject({ choices: z.array(z.unknown()).min(1).readonly() }),
]);

/** A candidate, as a number from 0 to 1 for each dimension. */
export type Point = readonly number[];

/** Each point's loss. Lower is better. */
export type Objective = (points: readonly Point[]) => Promise<number[]>;

/** How many values a dimension has; Infinity if it is continuous. */
export function valueCount(dimension: Dimension): number {
  if ("choices" in dimension) return dimension.choices.length;
  return dimension.type === "integer" ? dimension.high - dimension.low + 1 : Infinity;
}

export function valueAt(dimension: Dimension, share: number): unknown {
  const count = valueCount(dimension);
  const position = Math.min(count - 1, Math.floor(share * count));
  if ("choices" in dimension) return dimension.choices[position];
  const { type, low, high } = dimension;
  if (type === "integer") return low + position;
  const value = type === "log" ? low * math.pow(high / low, share) : low + (high - low) * share;
  // Rounded, so that it reads well and near-identical candidates count as repeats.
  return bounded(Number(value.toPrecision(4)), low, high);
}
