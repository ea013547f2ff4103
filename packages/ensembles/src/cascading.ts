// Equation 4 of "Cascading and Ensemble Techniques in Deep Learning", as stackers inside stackers.
import { defineComposite, type LearnerSpec } from "@islet/core";
import { z } from "zod";
import { membersOption } from "./members.ts";
import { stacking, stackingOptions } from "./stacking.ts";
import { voting } from "./voting.ts";

export const cascading = defineComposite({
  kind: "cascading",
  module: import.meta.url,
  summary: "Layers of learners, each of which sees the columns and the risks of the layer before",
  options: z.object({
    layers: z
      .array(membersOption([]))
      .min(2)
      .prefault([
        ["spline-logistic", "random-forest", "naive-bayes"],
        ["logistic", "gradient-boosting"],
      ])
      .describe("The learners of each layer; the last layer's risks are averaged"),
    passColumns: z.boolean().default(true).describe("Give every layer the original columns too"),
    baseRisks: stackingOptions.shape.baseRisks,
    folds: stackingOptions.shape.folds,
    refit: stackingOptions.shape.refit,
  }),
  space: { passColumns: { choices: [true, false] } },
  expand({ layers, passColumns, ...settings }) {
    const last = layers[layers.length - 1];
    return layers
      .slice(0, -1)
      .reduceRight<LearnerSpec>(
        (stacker, members) =>
          stacking({ ...settings, members, stacker, passColumns: passColumns && "original" }),
        last.length === 1 ? last[0] : voting({ members: last }),
      );
  },
});
