// What the figures mean, in sentences.
import { boundedLogOdds } from "@islet/numeric";
import { percent, plainName, whole } from "@islet/pages";
import type { Evaluation, Metrics, ModelResult } from "@islet/recipes";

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

export function calibrationSentence(
  { calibrationIntercept: intercept, calibrationSlope: slope }: Metrics,
  curve: readonly CurvePoint[] = [],
): string {
  // A fault must be both sure and large enough to matter.
  const faults = [
    intercept.low > 0 && intercept.value > 0.1 && "too low on average",
    intercept.high < 0 && intercept.value < -0.1 && "too high on average",
    slope.high < 1 && slope.value < 0.9 && "too extreme",
    slope.low > 1 && slope.value > 1.1 && "too close to the average",
  ].filter(Boolean);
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

/** Of the first model against each other one, unless it is the better. With follow-up, that is at the last horizon. */
export function comparisonSentences({ comparisons, horizons }: Evaluation): string[] {
  return comparisons.flatMap(({ against, horizon, auc, logLoss }) => {
    if (horizon !== horizons?.at(-1)?.horizon || logLoss.high < 0) return [];
    return logLoss.low > 0 || (auc.high < 0 && logLoss.value > 0)
      ? `The model is worse than ${plainName(against)}, by more than chance explains. Use that instead.`
      : `The model may be no better than ${plainName(against)}: chance could explain the difference between them.`;
  });
}
