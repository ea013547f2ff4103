import { type Dataset, InputError } from "@islet/core";
import { sizeOfTable } from "@islet/core/fitting";
import { type Estimate, joinArrays, meanOf, NO_ESTIMATE } from "@islet/numeric";
import { type CalibrationIndex, calibrationIndex } from "./ici.ts";
import {
  normalInterval,
  type PooledEstimate,
  positiveInterval,
  trainingInflation,
  wilsonInterval,
} from "./intervals.ts";
import { METRIC_NAMES, type MeasuredName, type MetricName, measure, type TestedFold } from "./measure.ts";
import { intervalVariance, type Sampled, type Units, unitsOf } from "./variance.ts";

export type Metrics = Readonly<Record<MetricName, PooledEstimate>> & { readonly ici: CalibrationIndex };

/** Each repeat's folds. */
export type Repeats = readonly (readonly TestedFold[])[];

type IntervalOf = (value: number, variance: number, count: number) => Estimate;
const INTERVALS: Partial<Record<MetricName, IntervalOf>> = {
  logLoss: positiveInterval,
  observedExpected: positiveInterval,
  ipa: normalInterval,
  netBenefit: normalInterval,
  calibrationIntercept: normalInterval,
  calibrationSlope: normalInterval,
};

/** The units that the first repeat tests. */
export function testedUnits(data: Sampled, [folds]: Repeats): Units {
  return unitsOf(data, () => joinArrays(folds.map(({ rows }) => rows)));
}

/** Repeats test the same patients, so their variances are averaged and never divided by their number. */
export function summarize(
  name: MeasuredName,
  outcomes: Dataset,
  repeats: Repeats,
  units = testedUnits(outcomes, repeats),
): { value: number; variance: number; count: number } {
  const measurements = repeats.map((folds) => measure(name, outcomes, folds));
  return {
    value: meanOf(measurements.map(({ value }) => value)),
    variance: meanOf(measurements.map(({ influences }) => intervalVariance(influences, units))),
    count: measurements[0].count,
  };
}

/** By how much cross-validation widens every variance. One test set needs no widening. */
export function inflationOf(data: Dataset, repeats: Repeats, units = testedUnits(data, repeats)): number {
  const { value, variance } = summarize("auc", data, repeats, units);
  if (Number.isNaN(value))
    throw new InputError("No test set holds both outcomes, so there is no AUC. Use another split.");
  return repeats[0].length > 1 ? trainingInflation(value, variance, sizeOfTable(data.table).columns) : 1;
}

export function intervalOf(name: MetricName, value: number, variance: number, count: number): Estimate {
  if (Number.isNaN(variance)) return { ...NO_ESTIMATE, value };
  return Number.isNaN(value) ? NO_ESTIMATE : (INTERVALS[name] ?? wilsonInterval)(value, variance, count);
}

function everyMetric(estimateOf: (name: MetricName) => PooledEstimate): Metrics {
  return Object.fromEntries(METRIC_NAMES.map((name) => [name, estimateOf(name)])) as Metrics;
}

/** Of a view in which no test set has both outcomes. */
export const NO_METRICS = everyMetric(() => NO_ESTIMATE);

/** With no value for the metrics that do not pass. */
export function onlyMetrics(metrics: Metrics, keep: (name: MetricName) => boolean): Metrics {
  return everyMetric((name) => (keep(name) ? metrics[name] : NO_ESTIMATE));
}

/** Every metric, with its interval. */
export function scoreFolds(data: Dataset, repeats: Repeats, givenInflation?: number): Metrics {
  const units = testedUnits(data, repeats);
  const inflation = givenInflation ?? inflationOf(data, repeats, units);
  return everyMetric((name) => {
    // Like the calibration curve, it is from the first repeat.
    if (name === "ici") return calibrationIndex(data, repeats[0], units, inflation);
    const { value, variance, count } = summarize(name, data, repeats, units);
    return intervalOf(name, value, variance * inflation, count);
  });
}
