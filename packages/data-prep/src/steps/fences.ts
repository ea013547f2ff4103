import type { Dataset } from "@islet/core";
import { disclosedLimits, disclosedMoments, withoutLoneValues } from "@islet/core/schema";
import { variesOver } from "@islet/numeric";
import { z } from "zod";

export const fenceOptions = z.object({
  rule: z
    .enum(["iqr", "sigma"])
    .default("iqr")
    .describe("Beyond the quartiles by interquartile ranges, or beyond the mean by standard deviations"),
  factor: z
    .number()
    .positive()
    .optional()
    .describe("How many of those: by default 1.5 for iqr, and 3 for sigma"),
});

/** With no more values than this, a column is a scale or a code, and its ends are not outliers. */
const MOST_CODES = 10;

/** The bounds beyond which a value is an outlier; undefined for a column that can have none. */
export function fencesOf(
  { rule, factor = rule === "iqr" ? 1.5 : 3 }: z.output<typeof fenceOptions>,
  values: Float32Array,
  data: Pick<Dataset, "weights" | "patients">,
): [low: number, high: number] | undefined {
  if (!variesOver(values, MOST_CODES)) return undefined;
  const [lower, upper] = disclosedLimits(values, 0.25, data);
  if (lower === upper) return undefined;
  if (rule === "iqr") return [lower - factor * (upper - lower), upper + factor * (upper - lower)];
  const { patients, weights } = data;
  const { mean, sd } = disclosedMoments(withoutLoneValues(values, patients), patients, weights);
  return [mean - factor * sd, mean + factor * sd];
}
