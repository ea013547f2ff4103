import type { StepSpec } from "@islet/core";
import {
  clip,
  dropConstant,
  impute,
  mice,
  minMax,
  oneHot,
  ordinalCodes,
  oversample,
  quantileScale,
  removeOutliers,
  robustScale,
  smote,
  standardize,
  undersample,
} from "@islet/data-prep";
import { calibrated } from "@islet/learners";
import { z } from "zod";
import type { Prepared } from "../outcomes/methods.ts";
import type { Terms } from "./terms.ts";

/** The settings that every named model shares. */
export const preparationOptions = z.strictObject({
  encode: z.enum(["one-hot", "ordinal"]).default("one-hot").describe("How categories become numbers"),
  impute: z
    .enum(["median", "mean", "mice", "none"])
    .default("median")
    .describe("How missing values are filled"),
  indicators: z
    .boolean()
    .default(true)
    .describe("Add a yes/no column for each column whose missing values are filled"),
  outliers: z
    .enum(["keep", "clip", "iqr", "sigma"])
    .default("keep")
    .describe("Clip outliers, or drop training rows beyond 1.5 IQR or 3 standard deviations"),
  scale: z
    .enum(["standard", "min-max", "robust", "quantile", "none"])
    .default("standard")
    .describe("How measurements are scaled"),
  resample: z
    .enum(["none", "oversample", "undersample", "smote"])
    .default("none")
    .describe("How the classes are balanced for training"),
  calibrate: z
    .enum(["auto", "platt", "isotonic", "none"])
    .default("auto")
    .describe("How risks are corrected; auto is platt if rows were added or dropped, and otherwise none"),
});
export type Preparation = z.output<typeof preparationOptions>;

type Steps<Choice extends string> = Partial<Record<Choice, StepSpec>>;

/** The usual preprocessing, all of which is part of a learner's fit. */
export function preparedBy(
  preparation: Preparation,
  { limit, selector, terms = {} }: { limit?: StepSpec; selector?: StepSpec; terms?: Terms },
): Prepared {
  const { indicators } = preparation;
  const imputers: Steps<Preparation["impute"]> = {
    median: impute({ indicators }),
    mean: impute({ strategy: "mean", indicators }),
    mice: mice({ indicators }),
  };
  const outliers: Steps<Preparation["outliers"]> = {
    clip: clip(),
    iqr: removeOutliers(),
    sigma: removeOutliers({ rule: "sigma" }),
  };
  const scalers: Steps<Preparation["scale"]> = {
    standard: standardize(),
    "min-max": minMax(),
    robust: robustScale(),
    quantile: quantileScale(),
  };
  const samplers: Steps<Preparation["resample"]> = {
    oversample: oversample(),
    undersample: undersample(),
    smote: smote(),
  };
  const steps = [
    limit,
    preparation.encode === "ordinal" ? ordinalCodes() : oneHot({ references: terms.references }),
    // Before filling, which would pile values on the centre and narrow the bounds.
    outliers[preparation.outliers],
    imputers[preparation.impute],
    terms.interactions,
    dropConstant(),
    scalers[preparation.scale],
    selector,
    ...(terms.splines ?? []),
  ].filter((step) => step !== undefined);
  return {
    steps,
    sampler: samplers[preparation.resample],
    dropsOutliers: ["iqr", "sigma"].includes(preparation.outliers),
    corrected(learner, isBiased) {
      const method = preparation.calibrate === "auto" ? (isBiased ? "platt" : "none") : preparation.calibrate;
      return method === "none" ? learner : calibrated({ learner, method });
    },
  };
}
