// How each series was measured, for a report. It holds only aggregates.

import type { HistoriesRead } from "@islet/cohort";
import type { Dataset } from "@islet/core";
import { stepColumns } from "@islet/core/histories";
import { disclosedLimits, LEAST_PATIENTS, type Visits } from "@islet/core/schema";
import { indicesWhere, momentsOf, range, take } from "@islet/numeric";

export interface Course {
  readonly name: string;
  /** The share of patients with a result, and how many such a patient has on average. */
  readonly measured: number;
  readonly results: number;
  /** For those without the outcome and then those with it: the mean of patients' values in each period. Null for too few. */
  readonly means: readonly (readonly (number | null)[])[];
}

export interface VisitsSummary
  extends Pick<HistoriesRead, "rows" | "asOf">,
    Pick<Visits, "window" | "steps" | "unit" | "isOneTable"> {
  /** Where each period of a course ends, counted from the moment of prediction. */
  readonly times: readonly number[];
  readonly courses: readonly Course[];
}

const MOST_PERIODS = 8;
const TAIL = 0.005;

export function summarizeVisits(
  { visits, histories, rows, asOf }: HistoriesRead,
  { labels, weights }: Dataset,
): VisitsSummary {
  const { window, steps, series, unit, isOneTable } = visits;
  const periods = Math.min(MOST_PERIODS, steps);
  const courses = series.map(({ name }, at) => {
    const { starts, values } = histories[at];
    const columns = stepColumns(name, histories[at], { window, steps: periods });
    const means = [0, 1].map((label) =>
      Array.from(range(periods), (period) => {
        const [means, isMeasured] = [columns[3 * period].values, columns[3 * period + 1].values];
        const counted = indicesWhere(labels.length, (row) => labels[row] === label && isMeasured[row] === 1);
        // One impossible result would bend the line, and show through it.
        const results = take(means, counted);
        const [low, high] = series[at].level === undefined ? disclosedLimits(results, TAIL, {}) : [0, 1];
        const tamed = results.map((value) => Math.min(high, Math.max(low, value)));
        return counted.length < 2 * LEAST_PATIENTS
          ? null
          : Number(momentsOf(tamed, take(weights, counted)).mean.toPrecision(4));
      }),
    );
    const measured = indicesWhere(labels.length, (row) => starts[row + 1] > starts[row]).length;
    return { name, measured: measured / labels.length, results: values.length / measured, means };
  });
  return {
    asOf,
    window,
    steps,
    rows,
    unit,
    isOneTable,
    times: Array.from(range(periods), (period) => ((period + 1 - periods) * window) / periods),
    courses,
  };
}
