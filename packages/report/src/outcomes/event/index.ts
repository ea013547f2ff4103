// An event during follow-up. Each horizon is a view.

import { type Namer, namerFor, type OutcomeCoding } from "@islet/core/schema";
import { periodText } from "@islet/pages";
import type { OutcomeKind, Scored, View } from "../outcome-kind.ts";
import { coxRegression } from "./cox.ts";
import { endings, followUpFacts, followUpSections } from "./follow-up.ts";
import { methods } from "./methods.ts";

const WEIGHTING =
  "Those whose outcome at this time is known are weighted to stand for those censored before it, so counts are estimates.";
const WITH_LATE_ENTRY =
  "Those whose outcome at this time is known are weighted to stand for those who were censored or had not yet entered, so counts are estimates.";
const IPA = "IPA is the share by which the Brier score is below that of one risk for everyone.";

function competingText({ name, followUp }: OutcomeCoding, namer: Namer): string | undefined {
  if (!followUp?.competing.length) return undefined;
  const values = followUp.competing.map((value) => namer.value(name, value));
  return `the competing event (${namer.column(name)}: ${values.join(" or ")})`;
}

/** A model that was not scored has none. */
function views(result: Scored): View[] {
  const { models, comparisons, outcome, weights, weightColumn } = result;
  const lateEntry = result.followUp?.lateEntry;
  return (models[0].horizons ?? []).map(({ horizon, threshold }, at) => {
    const isThis = (other: { horizon?: number }): boolean => other.horizon === horizon;
    return {
      by: ` ${periodText(horizon, outcome, lateEntry?.origin)}`,
      threshold,
      models: models.map((model) => ({ ...model, ...model.horizons?.[at] })),
      comparisons: comparisons.filter(isThis),
      weighting: `${weights || weightColumn !== undefined ? "weighted, and " : ""}allowing for censoring${lateEntry ? " and late entry" : ""}`,
      competing: competingText(outcome, namerFor(result.labels)),
      metrics: ["observed", "meanRisk", "ipa"],
      note: `${lateEntry ? WITH_LATE_ENTRY : WEIGHTING} ${IPA}`,
      inDevelopment: ({ development, horizons }) => ({
        metrics: development?.horizons?.find(isThis)?.metrics,
        threshold: (horizons?.find(isThis) ?? development)?.threshold,
      }),
    };
  });
}

export const event: OutcomeKind = {
  views,
  sections: followUpSections,
  endings,
  methods,
  reading: (summary, namer, values) => ({ against: "", facts: followUpFacts(summary, namer, values) }),
  tableOne: ({ followUp }) => ({
    classes: [followUp?.competing ? "Competing event, or censored" : "Censored", "With the outcome"],
    note: " The outcome here is that seen at any time.",
  }),
  riskHeadings: ({ horizons = [], outcome }) =>
    horizons.map(({ name, origin }) => `Risk ${periodText(name, outcome, origin)}`),
  effectsNote: " It is by the last horizon.",
  assumption:
    "Patients who were censored are taken to have had the same risk as those who stayed. If the sicker left sooner, every risk is too low.",
  regression: coxRegression,
  // The wrong protocols mostly mistake the risk itself.
  audit: ({ horizons = [], outcome }) => ({
    metric: "observed",
    heading: "Observed risk",
    note: `The figures are ${periodText(horizons[horizons.length - 1].name, outcome, horizons[0].origin)}. The observed risk is the share with the outcome that each protocol would report, and would teach its model.`,
  }),
};
