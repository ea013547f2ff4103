// The opening: how good the model is, how sure that is, and what to distrust.

import { type Namer, namerFor } from "@islet/core/schema";
import {
  brief,
  type Content,
  count,
  decimal,
  type Format,
  html,
  modelText,
  percent,
  sizeText,
  thresholdPercent,
  whole,
} from "@islet/pages";
import type { Estimate, Evaluation, Finding, Metrics, Validation } from "@islet/recipes";
import type { HorizonView } from "../horizons.ts";
import { atEachHorizon } from "../horizons.ts";
import { aucLabel, calibrationLabel } from "../metric-names.ts";
import { cards, list } from "../parts.ts";
import {
  calibrationVerdicts,
  comparisonSentences,
  competingText,
  rankingWord,
  updateText,
} from "../verdicts.ts";

/** A large table's interval needs another digit. */
const isNarrow = ({ low, high }: Estimate): boolean => high - low < 0.02;

/** A figure has as many digits as its interval. */
function card(label: string, estimate: Estimate, rough: Format, fine: Format): [string, string, string] {
  const { value, low, high } = estimate;
  const format = isNarrow(estimate) ? fine : rough;
  return [
    label,
    Number.isFinite(value) ? format(value) : "none",
    Number.isFinite(low) ? `95% interval ${format(low)} to ${format(high)}` : "",
  ];
}

function viewSummary(
  { models: [model], threshold, by }: HorizonView,
  { verdict, competing }: { verdict: string; competing?: string },
  validation?: Validation,
): Content {
  const metrics = model.metrics as Metrics;
  const { auc, sensitivity, specificity, calibrationSlope } = metrics;
  const share = (estimate: Estimate, value = estimate.value): string =>
    (isNarrow(estimate) ? percent : whole)(value);
  const at = `at ${thresholdPercent(threshold)}`;
  return [
    html`<p class="lead">The ${model.isScore ? "score" : "model"}, ${modelText(model)}, tells patients apart <b>${rankingWord(metrics)}</b>${by}. Given one patient with the outcome${by} and one
    without${validation?.split === "site" && " at the same site"}${competing && ", who may have had the competing event"}, it gives the first the higher risk ${share(auc)} of the time; for new patients like these, the true figure is likely between
    ${share(auc, auc.low)} and ${share(auc, auc.high)}. ${verdict} Flagging everyone with a risk of ${thresholdPercent(threshold)} or more finds
    ${share(sensitivity)} of those with the outcome, and wrongly flags ${share(specificity, 1 - specificity.value)} of the others.</p>`,
    cards([
      card(aucLabel(validation) + by, auc, decimal, decimal),
      ...(model.isScore
        ? []
        : [card(calibrationLabel("slope", validation), calibrationSlope, brief, decimal)]),
      card(`Sensitivity ${at}`, sensitivity, whole, percent),
      card(`Specificity ${at}`, specificity, whole, percent),
    ]),
  ];
}

/** With follow-up, each horizon has its own. */
export function performanceSummary(
  result: Parameters<typeof atEachHorizon>[0],
  validation?: Validation,
): Content {
  const verdicts = calibrationVerdicts(result, validation);
  const competing = competingText(result.outcome, namerFor(result.labels));
  return atEachHorizon(result).map((view, at) =>
    viewSummary(view, { verdict: verdicts[at], competing }, validation),
  );
}

export function warnings(findings: readonly Finding[], namer: Namer): Content {
  return findings
    .filter(({ handled }) => !handled)
    .map(({ message }) => html`<p class="warning"><b>Warning.</b> ${namer.text(message)}</p>`);
}

export function censoringText({ followUp }: Pick<Evaluation, "followUp">): string {
  return followUp
    ? "Patients who were censored are taken to have had the same risk as those who stayed. If the sicker left sooner, every risk is too low."
    : "The outcome is taken as known for everyone. If patients were followed for different times, name their follow-up times (--follow-up).";
}

export function evaluationSummary(evaluation: Evaluation, namer: Namer): Content {
  const { models, findings, sampleSize, rows, patients, unlabelled, validation, notices } = evaluation;
  const [model] = models;
  return [
    warnings(findings, namer),
    model.metrics
      ? performanceSummary(evaluation, validation)
      : html`<p class="lead">The model, ${modelText(model)}, was fitted but <b>not scored</b>, so nothing here says how good it is.</p>`,
    evaluation.comparisons.length > 0 && html`<p>${comparisonSentences(evaluation).join(" ")}</p>`,
    model.update && html`<p>${updateText(model.update)}</p>`,
    html`<p><b>What to distrust</b></p>`,
    list([
      patients < sampleSize.minimum &&
        !model.update &&
        `The table has ${sizeText({ rows, patients })}, where even ${evaluation.followUp ? "Cox" : "logistic"} regression needs ${count(sampleSize.minimum)} patients, so the model may be unstable.`,
      unlabelled > rows / 20 &&
        `${count(unlabelled)} rows had no outcome and were left out. If a blank means that it did not happen, every risk is too high.`,
      ...notices.map(namer.text),
      validation?.split === "site" || validation?.split === "time"
        ? "It has been tested only on the places and times in this table."
        : "It has not been tested at another place or time.",
      "Any predictor that was recorded after the outcome makes these figures too good, and only you can know that.",
      censoringText(evaluation),
    ]),
  ];
}
