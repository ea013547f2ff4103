// The opening: how good the model is, how sure that is, and what to distrust.

import { countOf } from "@islet/core/errors";
import type { Namer } from "@islet/core/schema";
import {
  brief,
  count,
  decimal,
  type Format,
  modelText,
  percent,
  plainName,
  sizeText,
  thresholdPercent,
  whole,
} from "@islet/pages";
import type { Estimate, Evaluation, Validation } from "@islet/recipes";
import {
  type Blocks,
  flatten,
  inSummary,
  lead,
  list,
  onlyInSummary,
  paragraph,
  strong,
  styled,
} from "../blocks.ts";
import type { Tile } from "../document.ts";
import { aucLabel, calibrationLabel } from "../metrics.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import type { Scored, View } from "../outcomes/outcome-kind.ts";
import { calibrationVerdict, comparisonsText, rankingWord, updateText } from "../verdicts.ts";
import { noticeLines, warnings } from "./findings.ts";

/** A large table's interval needs another digit. */
const isNarrow = ({ low, high }: Estimate): boolean => high - low < 0.02;

/** A figure has as many digits as its interval. */
function tile(label: string, estimate: Estimate, rough: Format, fine: Format): Tile {
  const { value, low, high } = estimate;
  const format = isNarrow(estimate) ? fine : rough;
  return {
    label,
    value: Number.isFinite(value) ? format(value) : "none",
    detail: Number.isFinite(low) ? `95% interval ${format(low)} to ${format(high)}` : "",
  };
}

function viewVerdict(view: View, validation?: Validation): Blocks {
  const { models, threshold, by, competing } = view;
  const [model] = models;
  if (!model.metrics) return false;
  const { auc, sensitivity, specificity, calibrationSlope } = model.metrics;
  const share = (estimate: Estimate, value = estimate.value): string =>
    (isNarrow(estimate) ? percent : whole)(value);
  const at = thresholdPercent(threshold);
  const tiles = flatten<Tile>([
    tile(aucLabel(validation) + by, auc, decimal, decimal),
    !model.isScore && tile(calibrationLabel("slope", validation), calibrationSlope, brief, decimal),
    tile(`Sensitivity at ${at}`, sensitivity, whole, percent),
    tile(`Specificity at ${at}`, specificity, whole, percent),
  ]);
  return [
    lead([
      styled`The ${model.isScore ? "score" : "model"}, ${modelText(model)}, tells patients apart ${strong(rankingWord(model.metrics))}${by}. `,
      styled`Given one patient with the outcome${by} and one without${validation?.split === "site" && " at the same site"}${competing && ", who may have had the competing event"}, `,
      `it gives the first the higher risk ${share(auc)} of the time; for new patients like these, the true figure is likely between ${share(auc, auc.low)} and ${share(auc, auc.high)}. `,
      `Flagging everyone with a risk of ${at} or more finds ${share(sensitivity)} of those with the outcome, and wrongly flags ${share(specificity, 1 - specificity.value)} of the others.`,
    ]),
    inSummary(lead(calibrationVerdict(view, validation))),
    { type: "tiles", tiles },
  ];
}

/** How good the first model is in each view, and how it compares with the others. */
export function verdicts(result: Scored): Blocks {
  const kind = outcomeKindOf(result);
  const views = kind.views(result);
  return [
    inSummary(lead(kind.overall?.(result))),
    views.map((view) => viewVerdict(view, result.validation)),
    inSummary(paragraph(comparisonsText(views, kind.regression.model))),
  ];
}

export function whatToDistrust(result: Scored, doubts: readonly (string | false)[]): Blocks {
  return [paragraph(strong("What to distrust")), list([...doubts, outcomeKindOf(result).assumption])];
}

function sampleSizeText({
  sampleSize: { parameters, minimum, rSquared },
  rows,
  patients,
}: Evaluation): string {
  const size = patients < rows ? sizeText({ rows, patients }) : count(patients);
  return `Riley's minimum for ${countOf(parameters, "parameter")} and an R² of ${rSquared.toPrecision(2)} is ${countOf(minimum, "patient")}, and the table has ${size}${patients < minimum ? ": expect some overfitting" : ""}. Flexible models need more.`;
}

export function evaluationOpening(evaluation: Evaluation, namer: Namer): Blocks {
  const { models, findings, sampleSize, rows, patients, unlabelled, validation } = evaluation;
  const [model] = models;
  const notices = evaluation.notices.map(namer.text);
  const times = models.flatMap(({ name, seconds }) => (seconds ? `${name} ${seconds.toFixed(1)} s` : []));
  return [
    findings.map((finding) => {
      const blocks = warnings([finding], namer);
      // The terminal has shown the others with the cohort, before the fits began.
      return finding.kind === "no-signal" ? inSummary(blocks) : blocks;
    }),
    model.metrics
      ? verdicts(evaluation)
      : inSummary(
          lead(
            styled`The model, ${modelText(model)}, was fitted but ${strong("not scored")}, so nothing here says how good it is.`,
          ),
        ),
    model.update
      ? inSummary(paragraph(updateText(model.update)))
      : onlyInSummary(
          paragraph(
            [
              sampleSizeText(evaluation),
              outcomeKindOf(evaluation).regression.sizeNote?.(evaluation, false) ?? [],
            ]
              .flat()
              .join(" "),
          ),
        ),
    whatToDistrust(evaluation, [
      patients < sampleSize.minimum &&
        !model.update &&
        `The table has ${sizeText({ rows, patients })}, where even ${plainName(outcomeKindOf(evaluation).regression.model)} needs ${count(sampleSize.minimum)} patients, so the model may be unstable.`,
      unlabelled > rows / 20 &&
        `${count(unlabelled)} rows had no outcome and were left out. If a blank means that it did not happen, every risk is too high.`,
      ...notices,
      validation?.split === "site" || validation?.split === "time"
        ? "It has been tested only on the places and times in this table."
        : "It has not been tested at another place or time.",
      "Any predictor that was recorded after the outcome makes these figures too good, and only you can know that.",
    ]),
    // A time would make two reports of one run differ.
    times.length > 0 && onlyInSummary(paragraph(`Time: ${times.join(", ")}.`)),
    noticeLines(notices),
  ];
}
