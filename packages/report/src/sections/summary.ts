// The opening: how good the model is, how sure that is, and what to distrust.
import type { Evaluation, Finding, Metrics } from "@islet/recipes";
import { brief, count, decimal, type Format, percent, sizeOf } from "../format.ts";
import { type Content, html } from "../html.ts";
import { cards, list } from "../parts.ts";

const whole = (share: number): string => `${Math.round(100 * share)}%`;

function rankingWord({ auc }: Metrics): string {
  if (!(auc.low > 0.5)) return "no better than chance";
  return auc.value >= 0.9
    ? "very well"
    : auc.value >= 0.8
      ? "well"
      : auc.value >= 0.7
        ? "moderately well"
        : "poorly";
}

function calibrationSentence({ calibrationIntercept: intercept, calibrationSlope: slope }: Metrics): string {
  // A fault must be both sure and large enough to matter.
  const faults = [
    intercept.low > 0 && intercept.value > 0.1 && "too low on average",
    intercept.high < 0 && intercept.value < -0.1 && "too high on average",
    slope.high < 1 && slope.value < 0.9 && "too extreme",
    slope.low > 1 && slope.value > 1.1 && "too close to the average",
  ].filter(Boolean);
  return faults.length > 0
    ? `Its risks are ${faults.join(" and ")}.`
    : "There is no clear sign that its risks are too high or too low.";
}

export function performanceSummary(name: string, metrics: Metrics, threshold: number): Content {
  const { auc, sensitivity, specificity, calibrationSlope: slope } = metrics;
  // A large table's interval needs another digit.
  const isNarrow = ({ low, high }: Metrics["auc"]): boolean => high - low < 0.02;
  const share = isNarrow(auc) ? percent : whole;
  const span = (estimate: Metrics["auc"], rough: Format, fine: Format): string => {
    const format = isNarrow(estimate) ? fine : rough;
    return Number.isFinite(estimate.low)
      ? `95% interval ${format(estimate.low)} to ${format(estimate.high)}`
      : "";
  };
  return [
    html`<p class="lead">The model, <b>${name}</b>, tells patients apart <b>${rankingWord(metrics)}</b>. Given one patient with the outcome and one
    without, it gives the first the higher risk ${share(auc.value)} of the time; for new patients like these, the true figure is likely between
    ${share(auc.low)} and ${share(auc.high)}. ${calibrationSentence(metrics)} Flagging everyone with a risk of ${percent(threshold)} or more finds
    ${whole(sensitivity.value)} of those with the outcome, and wrongly flags ${whole(1 - specificity.value)} of the others.</p>`,
    cards([
      ["AUC", decimal(auc.value), span(auc, brief, decimal)],
      [
        "Calibration slope",
        Number.isFinite(slope.value) ? brief(slope.value) : "none",
        span(slope, brief, decimal),
      ],
      [`Sensitivity at ${percent(threshold)}`, whole(sensitivity.value), span(sensitivity, whole, percent)],
      [`Specificity at ${percent(threshold)}`, whole(specificity.value), span(specificity, whole, percent)],
    ]),
  ];
}

export function warnings(findings: readonly Finding[]): Content {
  return findings
    .filter(({ handled }) => !handled)
    .map(({ message }) => html`<p class="warning"><b>Warning.</b> ${message}</p>`);
}

export const CENSORING =
  "The outcome is taken as known for everyone: censoring and competing risks are not modelled.";

export function evaluationSummary({
  models: [model],
  threshold,
  comparisons,
  findings,
  sampleSize,
  rows,
  patients,
  unlabelled,
  validation,
  notices,
}: Evaluation): Content {
  const unsure = comparisons.filter(({ logLoss }) => !(logLoss.high < 0)).map(({ against }) => against);
  return [
    warnings(findings),
    model.metrics
      ? performanceSummary(model.name, model.metrics, threshold)
      : html`<p class="lead">The model, <b>${model.name}</b>, was fitted but <b>not scored</b>, so nothing here says how good it is.</p>`,
    html`<p><b>What to distrust</b></p>`,
    list([
      unsure.length > 0 && `It is not surely better than ${unsure.join(" or ")}.`,
      patients < sampleSize.minimum &&
        `The table has ${sizeOf({ rows, patients })}, where even a logistic model wants ${count(sampleSize.minimum)} patients, so the model may be unstable.`,
      unlabelled > rows / 20 &&
        `${count(unlabelled)} rows had no outcome and were left out. If a blank means that it did not happen, every risk is too high.`,
      ...notices,
      validation?.split === "site" || validation?.split === "time"
        ? "It has been tested only on the places and times in this table."
        : "It has not been tested at another place or time.",
      "Any predictor that was recorded after the outcome makes these figures too good, and only you can know that.",
      CENSORING,
    ]),
  ];
}
