import { type Dataset, InputError, renumberGroups, sumOf } from "@islet/core";
import {
  type Estimate,
  jackknifeVariance,
  positiveInterval,
  shareInterval,
  trainingInflation,
} from "./intervals.ts";
import { METRIC_NAMES, type MetricName, measure, type TestedFold } from "./measure.ts";

export type Metrics = Readonly<Record<MetricName, Estimate>>;

/**
 * Every metric, with its interval. `repeats` holds each repeat's folds. Repeats test the same patients,
 * so their variances are averaged and never divided by their number.
 */
export function scoreFolds(data: Dataset, repeats: readonly (readonly TestedFold[])[]): Metrics {
  const groups = renumberGroups(data.groups);
  const summaries = METRIC_NAMES.map((name) => {
    const measurements = repeats.map((folds) => measure(name, data.labels, folds));
    const meanOf = (values: number[]): number => sumOf(values) / values.length;
    return {
      name,
      value: meanOf(measurements.map(({ value }) => value)),
      variance: meanOf(measurements.map(({ influences }) => jackknifeVariance(influences, groups))),
      count: measurements[0].count,
    };
  });
  const [auc] = summaries;
  if (Number.isNaN(auc.value))
    throw new InputError("No test fold holds both outcomes, so there is no AUC. Use fewer folds.");

  const crossValidated = repeats[0].length > 1;
  const inflation = crossValidated
    ? trainingInflation(auc.value, auc.variance, data.table.columns.length)
    : 1;
  const estimates = summaries.map(({ name, value, variance, count }) => [
    name,
    name === "logLoss"
      ? positiveInterval(value, variance * inflation)
      : shareInterval(value, variance * inflation, count),
  ]);
  return Object.fromEntries(estimates);
}
