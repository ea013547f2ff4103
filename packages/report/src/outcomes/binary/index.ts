// An outcome that is known for everyone. It has one view.

import { quote } from "@islet/core/errors";
import type { OutcomeKind } from "../outcome-kind.ts";

export const binary: OutcomeKind = {
  views: ({ threshold, models, comparisons, weights, weightColumn }) => [
    {
      by: "",
      threshold,
      models,
      comparisons,
      weighting: weights || weightColumn !== undefined ? "weighted" : undefined,
      metrics: [],
      inDevelopment: ({ development }) => development ?? {},
    },
  ],
  sections: () => [],
  endings: () => "",
  reading: ({ outcome }, _namer, values) => ({ against: `, against ${values(outcome.negative)}`, facts: [] }),
  tableOne: () => ({ classes: ["Without the outcome", "With the outcome"], note: "" }),
  riskHeadings: () => ["Risk"],
  effectsNote: "",
  methods({ outcome: { name, positive, negative = [], positiveAbove } }, namer) {
    const values = (all: readonly string[]): string =>
      all.map((value) => quote(namer.value(name, value))).join(" or ");
    const rule = positive
      ? `was ${values(positive)}${negative.length > 0 ? `, and absent where it was ${values(negative)}` : ""}`
      : `was above ${positiveAbove}`;
    return {
      outcome: `The outcome was binary. It was present where ${namer.column(name)} ${rule}.`,
      scoring: "",
    };
  },
  assumption:
    "The outcome is taken as known for everyone. If patients were followed for different times, name their follow-up times (--follow-up).",
  regression: {
    model: "logistic",
    headerOf: () => ["Log odds, in raw units", "Coefficient", "Odds ratio"],
    ratio: "oddsRatio",
    riskNote: () =>
      "To get a risk, multiply each value by its coefficient, and add the intercept. The risk is 1 / (1 + exp(-sum)).",
    checks: () => [],
  },
  audit: () => ({
    metric: "accuracy",
    heading: "Accuracy",
    note: "Accuracy is at --threshold, or else at each table's own prevalence.",
  }),
};
