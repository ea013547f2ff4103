import { defineComposite, pipeline, specOption } from "@islet/core";
import { dropConstant, impute, minMax, oneHot, removeOutliers } from "@islet/data-prep";
import { calibrated } from "@islet/learners";
import "@islet/feature-selection";
import { z } from "zod";
import { ftTransformer, transformerOptions, transformerSpace } from "./ft-transformer.ts";

export const isaFt = defineComposite({
  kind: "isa-ft",
  module: import.meta.url,
  summary:
    "Outlier removal, min-max scaling and Boruta, then an FT-Transformer with positional encodings and a GELU head",
  options: transformerOptions.omit({ positions: true, head: true }).extend({
    selector: specOption("transform").prefault("boruta").describe("What selects the features"),
    // The paper names no rule, and the quartile rule drops too many rows of skewed columns.
    sigmas: z
      .number()
      .positive()
      .default(3)
      .describe("Training rows beyond this many standard deviations are dropped"),
    recalibrate: z
      .boolean()
      .default(true)
      .describe("Correct the risks on untouched rows, since some were dropped"),
  }),
  space: transformerSpace,
  expand({ selector, sigmas, recalibrate, ...settings }) {
    const steps = [removeOutliers({ rule: "sigma", factor: sigmas }), impute(), dropConstant(), minMax()];
    const whole = pipeline(steps, ftTransformer({ ...settings, positions: true, head: "gelu" }));
    // Boruta comes first and runs once, so that the curve is fitted for the very features that the model has.
    return pipeline([oneHot(), selector], recalibrate ? calibrated({ learner: whole, folds: 3 }) : whole);
  },
});
