import { defineComposite, pipeline } from "@islet/core";
import { splines } from "@islet/data-prep/steps";
import { z } from "zod";
import { logistic, logisticOptions } from "./logistic.ts";

export const splineLogistic = defineComposite({
  kind: "spline-logistic",
  sklearn: { knots: "n_knots", penalty: "penalty", strength: "1 / C", l1Ratio: "l1_ratio", folds: "cv" },
  module: import.meta.url,
  summary: "Logistic regression with a smooth curve for each measurement",
  options: z.object({
    knots: z.int().min(3).max(12).default(4).describe("Knots of each curve"),
    ...logisticOptions.shape,
  }),
  space: { knots: { type: "integer", low: 3, high: 6 }, penalty: { choices: ["ridge", "lasso"] } },
  expand: ({ knots, ...settings }) => pipeline([splines({ knots })], logistic(settings)),
});
