// What the figures mean, in sentences.

import type { Update } from "@islet/core/specs";
import { calibrationFaults } from "@islet/evaluation";
import { boundedLogOdds, groupBy } from "@islet/numeric";
import { decimal, percent, plainName, whole } from "@islet/pages";
import type { Evaluation, Metrics, ModelResult, Validation } from "@islet/recipes";
import type { View } from "./outcomes/outcome-kind.ts";

export function rankingWord({ auc }: Metrics): string {
  if (auc.high < 0.5) return "backwards, which is worse than chance";
  if (!(auc.low > 0.5)) return "no better than chance";
  if (auc.value >= 0.8) return auc.value >= 0.9 ? "very well" : "well";
  return auc.value >= 0.7 ? "moderately well" : "poorly";
}

type CurvePoint = NonNullable<ModelResult["calibration"]>[number];

/** The band is pointwise, so only a curve that leaves it by this much is surely more than chance. */
const SURE_WIDTHS = 1.3;
/** In log odds: about a fifth more, or less. */
const LEAST_DEPARTURE = 0.2;

/** The point at which the outcome was more common than predicted (1), or less (-1), by the most, if the band there leaves the diagonal. */
function worstDeparture(
  curve: readonly CurvePoint[],
  sign: number,
): (CurvePoint & { isSure: boolean }) | undefined {
  const departures = curve.flatMap((point) => {
    const { value, low, high } = point.observed;
    const [observed, edge, predicted] = [value, sign > 0 ? low : high, point.risk].map(boundedLogOdds);
    const widths = (sign * (observed - predicted)) / Math.abs(observed - edge);
    return widths > 1 && Math.abs(observed - predicted) > LEAST_DEPARTURE
      ? { ...point, isSure: widths > SURE_WIDTHS }
      : [];
  });
  const size = ({ risk, observed }: CurvePoint): number => Math.abs(observed.value - risk);
  return departures.sort((a, b) => Number(b.isSure) - Number(a.isSure) || size(b) - size(a))[0];
}

export function calibrationSentence(metrics: Metrics, curve: readonly CurvePoint[] = []): string {
  const faults = calibrationFaults(metrics);
  if (!Number.isFinite(metrics.calibrationIntercept.value)) return "Its calibration could not be measured.";
  const share = (risk: number): string => (risk < 0.05 || risk > 0.95 ? percent(risk) : whole(risk));
  const departures = [1, -1].flatMap((sign) => worstDeparture(curve, sign) ?? []);
  const examples = departures
    .sort((a, b) => a.risk - b.risk)
    .map(
      ({ risk, observed }) =>
        `too ${observed.value > risk ? "low" : "high"} near ${share(risk)}, where about ${share(observed.value)} had the outcome`,
    );
  if (faults.length > 0)
    return `Its risks are ${faults.join(" and ")}${examples.length > 0 ? `: ${examples.join(", and ")}` : ""}.`;
  return examples.length > 0
    ? `Its calibration curve leaves the diagonal: its risks ${departures.some(({ isSure }) => isSure) ? "are" : "may be"} ${examples.join(", and ")}.`
    : "There is no clear sign that its risks are too high or too low.";
}

/** The first model's verdict on calibration. A score has none. */
export function calibrationVerdict({ by, competing, models }: View, validation?: Validation): string {
  const [{ metrics, calibration, isScore }] = models;
  if (!metrics || isScore) return "";
  // The curve pools the sites, and so mistakes their differences for a fault of the slope.
  const verdict = calibrationSentence(metrics, validation?.split === "site" ? [] : calibration);
  return by
    ? `For the outcome${by}${competing ? `, before ${competing}` : ""}: ${verdict.replace(/^./, (letter) => letter.toLowerCase())}`
    : verdict;
}

/** Of the first model against another, unless it only beats the usual comparator, which is named `usual`. */
function comparisonSentence(
  { against, auc, overall, logLoss: ofView }: Evaluation["comparisons"][number],
  { byHand }: ModelResult,
  usual: string,
): string | undefined {
  const logLoss = overall ?? ofView;
  if (logLoss.high < 0)
    return against === usual
      ? undefined
      : `The model is better than ${plainName(against)}, by more than chance explains.`;
  if (auc.high < 0 && !(logLoss.low > 0))
    return `The model ranks patients less well than ${plainName(against)}, by more than chance explains.`;
  return logLoss.low > 0
    ? `The model is worse than ${plainName(against)}, by more than chance explains. ${against === usual && byHand ? "That is the price of a score that is added up by hand." : "Use that instead."}`
    : `The model may be no better than ${plainName(against)}: chance could explain the difference between them.`;
}

/** Each view has its sentence, unless all would say the same. */
export function comparisonsText(views: readonly View[], usual: string): string {
  const all = views.flatMap(({ by, comparisons, models }) =>
    comparisons.map((comparison) => ({
      by,
      against: comparison.against,
      sentence: comparisonSentence(comparison, models[0], usual),
    })),
  );
  const sentences = [...groupBy(all, ({ against }) => against).values()].flatMap((group) =>
    group.every(({ sentence }) => sentence === group[0].sentence)
      ? group[0].sentence
      : group.map(({ by, sentence }) => sentence?.replace(/^The/, () => `${by.replace(" by", "By")}, the`)),
  );
  return sentences.filter(Boolean).join(" ");
}

export function updateText({ method, intercepts, slope, isOfLevels }: Update): string {
  if (isOfLevels)
    return `The update ${method === "slope" ? `multiplied the logarithm of each level's old risk by ${decimal(slope)}, and added` : "added to the logarithm of each level's old risk"} ${intercepts.map(decimal).join(", ")}, in the levels' order. It then scaled the risks to add up to 1.`;
  const shift = `added ${intercepts.map(decimal).join(", ")}${intercepts.length > 1 ? ", by horizon" : ""}`;
  if (method === "intercept")
    return `The update changed only the intercept: to the old log odds, it ${shift}.`;
  const scaled = `multiplied the old log odds by ${decimal(slope)}, and ${shift}`;
  return method === "slope"
    ? `The update changed the slope: it ${scaled}.`
    : `The update is a refit: it ${scaled}, with a shrunk correction for each predictor.`;
}
