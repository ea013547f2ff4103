// Curves and counts. They hold only aggregates, at rounded thresholds.

import {
  applyTransform,
  createDataset,
  type Dataset,
  fitTransform,
  numberColumn,
  numbersOf,
  rowsByClass,
  type Table,
} from "@islet/core";
import { splines } from "@islet/data-prep/steps";
import {
  attemptLogistic,
  boundedLogOdds,
  type Estimate,
  linearScores,
  logistic,
  math,
  quantilesOf,
  range,
  take,
} from "@islet/numeric";
import { inferenceFor } from "./inference.ts";
import { normalInterval } from "./intervals.ts";
import { pooled, type Tested } from "./measure.ts";
import { CURVE_RIDGE, knotsFor } from "./recalibration.ts";
import { inflationOf, type Repeats, summarize, testedUnits } from "./score.ts";
import { type Confusion, type ThresholdPoint, thresholdPoints } from "./thresholds.ts";

export interface Curves {
  /** At the evaluation's threshold. */
  readonly confusion: Confusion;
  readonly thresholds: readonly ThresholdPoint[];
  /** The share with the outcome at each predicted risk, smoothed by a spline. It is from the first repeat. */
  readonly calibration: readonly { readonly risk: number; readonly observed: Estimate }[];
}

const GRID_STEPS = 100;
const QUANTILES = 25;
const CALIBRATION_POINTS = 18;

/** To three digits of its distance from 0 or 1, whichever is nearer. */
function rounded(risk: number): number {
  const digits = Math.min(12, 2 - Math.floor(math.log10(Math.min(risk, 1 - risk))));
  return Number(risk.toFixed(digits));
}

/** Every hundredth, and quantiles of each outcome's risks, which may all lie between two hundredths. */
function thresholdsFor({ labels, counts, risks }: Tested, chosen: number): number[] {
  const shares = Array.from({ length: QUANTILES - 1 }, (_, at) => (at + 1) / QUANTILES);
  const quantiles = rowsByClass(labels).flatMap((rows) =>
    quantilesOf(new Float32Array(take(risks, rows)), shares, counts && take(counts, rows)).map(rounded),
  );
  const hundredths = Array.from({ length: GRID_STEPS }, (_, step) => step / GRID_STEPS);
  return [...new Set([...hundredths, chosen, ...quantiles.filter((risk) => risk < 1)])].sort((a, b) => a - b);
}

/** The risks at which a calibration curve is drawn. There are none if the risks hardly vary. */
export function calibrationGrid(risks: Float64Array, weights: Float64Array): Float64Array {
  const [least, greatest] = quantilesOf(new Float32Array(risks), [0.01, 0.99], weights).map(boundedLogOdds);
  if (greatest - least < 0.1) return new Float64Array();
  // Half of the points are even in risk, and half in log odds, where the risks of a rare outcome spread out.
  const along = (from: number, to: number): number[] =>
    Array.from(
      { length: CALIBRATION_POINTS },
      (_, at) => from + (at * (to - from)) / (CALIBRATION_POINTS - 1),
    );
  const points = [...along(least, greatest).map(logistic), ...along(logistic(least), logistic(greatest))];
  return Float64Array.from(new Set(points.map(rounded))).sort();
}

async function calibrationCurve(
  { labels, weights, counts, risks }: Tested,
  widening: number,
): Promise<Curves["calibration"]> {
  const grid = calibrationGrid(risks, weights);
  if (grid.length === 0) return [];
  const tableOf = (values: Float64Array): Table => ({
    rows: values.length,
    columns: [numberColumn("logit", values.map(boundedLogOdds))],
  });
  const data = createDataset(tableOf(risks), labels, { weights, counts });

  const basis = await fitTransform(splines({ knots: knotsFor(data) }), data);
  const [columns, onGrid] = [data.table, tableOf(grid)].map((table) =>
    numbersOf(applyTransform(basis, table)),
  );
  const model = attemptLogistic({ ...data, columns }, { l1: 0, l2: CURVE_RIDGE });
  if (!model) return [];
  const { variance } = inferenceFor(model, columns, data);
  return Array.from(linearScores(model, onGrid, grid.length), (logit, at) => {
    const contrast = [1, ...onGrid.map((values) => values[at])];
    const { low, high } = normalInterval(logit, widening * variance(contrast));
    return { risk: grid[at], observed: { value: logistic(logit), low: logistic(low), high: logistic(high) } };
  });
}

export async function curvesOf(data: Dataset, repeats: Repeats): Promise<Curves> {
  const [folds] = repeats;
  const tested = pooled(data, folds);
  // The calibration band is pointwise and for independent rows, widened by as much as grouping widens the Brier score's.
  const [grouped, independent] = [data, { groups: range(data.groups.length), counts: data.counts }].map(
    (sampled) => summarize("brier", data, [folds], testedUnits(sampled, [folds])).variance,
  );
  const inflation = inflationOf(data, repeats);
  const widening = inflation * Math.max(1, grouped / independent || 1);

  const [{ threshold }] = folds;
  const grid = thresholdsFor(tested, threshold);
  const thresholds = thresholdPoints(data, repeats, grid, inflation);
  const { truePositives, falsePositives, falseNegatives, trueNegatives } =
    thresholds[grid.indexOf(threshold)];
  return {
    confusion: { truePositives, falsePositives, falseNegatives, trueNegatives },
    thresholds,
    calibration: await calibrationCurve(tested, widening),
  };
}
