// Curves and counts, from the first repeat. They hold only aggregates, at rounded thresholds.

import {
  applyTransform,
  createDataset,
  type Dataset,
  fitTransform,
  numberColumn,
  numbersOf,
  renumberGroups,
  type Table,
} from "@islet/core";
import { splines } from "@islet/data-prep/steps";
import type { Estimate } from "@islet/numeric";
import {
  boundedLogOdds,
  countBelow,
  fitLogistic,
  indicesWhere,
  linearScores,
  logistic,
  quantilesOf,
  range,
  sumOf,
  take,
} from "@islet/numeric";
import { inferenceFor } from "./inference.ts";
import { effectiveRows, normalInterval, wilsonInterval } from "./intervals.ts";
import type { Tested } from "./measure.ts";
import { pooled } from "./measure.ts";
import { inflationOf, type Repeats, summarize } from "./score.ts";

/** Rows or, if they have weights, their weight. */
export interface Confusion {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
  readonly trueNegatives: number;
}

/** One point of the ROC, precision-recall and decision curves. */
export interface ThresholdPoint extends Confusion {
  readonly threshold: number;
  readonly sensitivity: Estimate;
  readonly specificity: Estimate;
  readonly ppv: Estimate;
  readonly npv: Estimate;
  readonly netBenefit: Estimate;
  /** The net benefit of treating everyone. */
  readonly treatAll: number;
}

export interface Curves {
  /** At the evaluation's own threshold. */
  readonly confusion: Confusion;
  readonly thresholds: readonly ThresholdPoint[];
  /** The share with the outcome at each predicted risk, smoothed by a spline. */
  readonly calibration: readonly { readonly risk: number; readonly observed: Estimate }[];
}

const GRID_STEPS = 100;
const QUANTILES = 25;
const CALIBRATION_POINTS = 18;

/** To three digits of its distance from 0 or 1, whichever is nearer. */
function rounded(risk: number): number {
  const digits = Math.min(12, 2 - Math.floor(Math.log10(Math.min(risk, 1 - risk))));
  return Number(risk.toFixed(digits));
}

/** Every hundredth, and quantiles of each outcome's risks, which may all lie between two hundredths. */
function thresholdsFor({ labels, risks }: Tested, own: number): number[] {
  const shares = Array.from({ length: QUANTILES - 1 }, (_, at) => (at + 1) / QUANTILES);
  const quantiles = [0, 1].flatMap((label) =>
    quantilesOf(
      new Float32Array(
        take(
          risks,
          indicesWhere(labels.length, (row) => labels[row] === label),
        ),
      ),
      shares,
    ).map(rounded),
  );
  const hundredths = Array.from({ length: GRID_STEPS }, (_, step) => step / GRID_STEPS);
  return [...new Set([...hundredths, own, ...quantiles.filter((risk) => risk < 1)])].sort((a, b) => a - b);
}

function thresholdPoints(tested: Tested, thresholds: readonly number[], widening: number): ThresholdPoint[] {
  const { labels, weights, risks } = tested;
  const counts = [new Float64Array(thresholds.length), new Float64Array(thresholds.length)];
  for (let row = 0; row < risks.length; row++)
    counts[labels[row]][countBelow(thresholds, risks[row], true) - 1] += weights[row];
  const perRow = sumOf(weights) / effectiveRows(weights);
  const share = (part: number, rest: number): Estimate => {
    const [value, count] = [part / (part + rest), (part + rest) / perRow];
    return wilsonInterval(value, (widening * value * (1 - value)) / count, count);
  };
  const [negatives, positives] = counts.map(sumOf);
  const rows = negatives + positives;
  const prevalence = positives / rows;
  return thresholds.map((threshold, step) => {
    const odds = threshold / (1 - threshold);
    const confusion: Confusion = {
      truePositives: sumOf(counts[1].subarray(step)),
      falsePositives: sumOf(counts[0].subarray(step)),
      falseNegatives: sumOf(counts[1].subarray(0, step)),
      trueNegatives: sumOf(counts[0].subarray(0, step)),
    };
    const { truePositives, falsePositives, falseNegatives, trueNegatives } = confusion;
    const benefit = (truePositives - odds * falsePositives) / rows;
    return {
      threshold,
      ...confusion,
      sensitivity: share(truePositives, falseNegatives),
      specificity: share(trueNegatives, falsePositives),
      ppv: share(truePositives, falsePositives),
      npv: share(trueNegatives, falseNegatives),
      netBenefit: normalInterval(
        benefit,
        (widening * perRow * ((truePositives + odds ** 2 * falsePositives) / rows - benefit ** 2)) / rows,
      ),
      treatAll: prevalence - odds * (1 - prevalence),
    };
  });
}

async function calibrationCurve(
  { labels, weights, risks }: Tested,
  widening: number,
): Promise<Curves["calibration"]> {
  const [least, greatest] = quantilesOf(new Float32Array(risks), [0.01, 0.99], weights).map(boundedLogOdds);
  if (greatest - least < 0.1) return [];
  // Half of the points are even in risk, and half in log odds, where the risks of a rare outcome spread out.
  const along = (from: number, to: number): number[] =>
    Array.from(
      { length: CALIBRATION_POINTS },
      (_, at) => from + (at * (to - from)) / (CALIBRATION_POINTS - 1),
    );
  const points = [...along(least, greatest).map(logistic), ...along(logistic(least), logistic(greatest))];
  const grid = Float64Array.from(new Set(points.map(rounded))).sort();
  const tableOf = (values: Float64Array): Table => ({
    rows: values.length,
    columns: [numberColumn("logit", values.map(boundedLogOdds))],
  });
  const data = createDataset(tableOf(risks), labels, { weights });
  const basis = await fitTransform(
    splines({
      knots: labels.length < 500 ? 3 : Math.min(sumOf(labels), labels.length - sumOf(labels)) < 500 ? 4 : 5,
    }),
    data,
  );
  const [columns, onGrid] = [data.table, tableOf(grid)].map((table) =>
    numbersOf(applyTransform(basis, table)),
  );
  const model = fitLogistic({ ...data, columns }, { l1: 0, l2: 1e-3 });
  const { variance } = inferenceFor(model, columns, data);
  return Array.from(linearScores(model, onGrid, grid.length), (logit, at) => {
    const { low, high } = normalInterval(
      logit,
      widening * variance([1, ...onGrid.map((values) => values[at])]),
    );
    return { risk: grid[at], observed: { value: logistic(logit), low: logistic(low), high: logistic(high) } };
  });
}

export async function curvesOf(data: Dataset, repeats: Repeats): Promise<Curves> {
  const [folds] = repeats;
  const tested = pooled(data, folds);
  // Bands are pointwise and for independent rows, widened by as much as grouping widens the Brier score's.
  const [grouped, independent] = [data.groups, range(data.groups.length)].map(
    (groups) => summarize("brier", data, [folds], renumberGroups(groups)).variance,
  );
  const widening = inflationOf(data, repeats) * Math.max(1, grouped / independent || 1);

  const [{ threshold }] = folds;
  const thresholds = thresholdPoints(tested, thresholdsFor(tested, threshold), widening);
  const { truePositives, falsePositives, falseNegatives, trueNegatives } = thresholds.find(
    (point) => point.threshold === threshold,
  ) as ThresholdPoint;
  return {
    confusion: { truePositives, falsePositives, falseNegatives, trueNegatives },
    thresholds,
    calibration: await calibrationCurve(tested, widening),
  };
}
