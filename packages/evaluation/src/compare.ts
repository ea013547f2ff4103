import { type Dataset, renumberGroups } from "@islet/core";
import type { Estimate } from "@islet/numeric";
import { auc, dot, logLoss, meanOf, sumOf, take } from "@islet/numeric";
import jStat from "jstat";
import { jackknifeVariance } from "./intervals.ts";
import { measure, type TestedFold } from "./measure.ts";
import type { Plan } from "./plans.ts";
import type { Repeats } from "./score.ts";
import { inflationOf } from "./score.ts";

export interface Difference extends Estimate {
  /** Two-sided, for no difference. */
  readonly p: number;
}

const FOLD_SCORES = {
  auc,
  logLoss,
  brier: (labels: Uint8Array, risks: Float64Array, weights: Float64Array): number =>
    dot(
      risks.map((risk, row) => (risk - labels[row]) ** 2),
      weights,
    ) / sumOf(weights),
};
export type Differences = Readonly<Record<keyof typeof FOLD_SCORES, Difference>>;

function tTest(value: number, variance: number, freedom: number): Difference {
  if (!(variance > 0)) return { value, low: value, high: value, p: value === 0 ? 1 : Number.NaN };
  const error = Math.sqrt(variance);
  const half = jStat.studentt.inv(0.975, freedom) * error;
  return {
    value,
    low: value - half,
    high: value + half,
    p: 2 * jStat.studentt.cdf(-Math.abs(value) / error, freedom),
  };
}

/**
 * Nadeau and Bengio's corrected t-test. Folds share training rows, so the variance of the mean difference
 * has a term, test rows over training rows, that no number of folds or repeats can shrink.
 */
export function correctedTTest(
  differences: readonly number[],
  testToTrain: number,
  folds = differences.length,
): Difference {
  const value = meanOf(differences);
  const spread = sumOf(differences.map((difference) => (difference - value) ** 2)) / (differences.length - 1);
  // Counted for one repeat, since repeats test the same patients.
  return tTest(value, (1 / folds + testToTrain) * spread, Math.max(1, folds - 1));
}

function within(fold: TestedFold, rows: Int32Array): TestedFold {
  if (rows.length === fold.rows.length) return fold;
  const places = new Map(Array.from(fold.rows, (row, at) => [row, at]));
  return {
    ...fold,
    rows,
    risks: take(
      fold.risks,
      rows.map((row) => places.get(row) as number),
    ),
  };
}

/** One model's scores less another's, on the same plan, and on the rows that the other has risks for. With one test set, or beside risks that are given and not fitted, the test is paired by patient. */
export function compareModels(
  data: Dataset,
  plan: Plan,
  all: Repeats,
  other: Repeats,
  isGiven = false,
): Differences {
  const one = all.map((folds, repeat) => folds.map((fold, at) => within(fold, other[repeat][at].rows)));
  const differences = (Object.keys(FOLD_SCORES) as (keyof Differences)[]).map((name) => {
    if (plan[0].length === 1 || isGiven) {
      const groups = renumberGroups(data.groups);
      const pairs = one.map((folds, repeat) => [folds, other[repeat]].map((own) => measure(name, data, own)));
      const variances = pairs.map(([a, b]) =>
        jackknifeVariance(
          a.influences.map((influence, row) => influence - b.influences[row]),
          groups,
        ),
      );
      const value = meanOf(pairs.map(([a, b]) => a.value - b.value));
      return [
        name,
        tTest(
          value,
          inflationOf(data, one, groups) * meanOf(variances),
          sumOf(one[0].map(({ rows }) => rows.length)) - 1,
        ),
      ];
    }
    const scoreOf = ({ rows, risks }: TestedFold): number =>
      FOLD_SCORES[name](take(data.labels, rows), risks, take(data.weights, rows));
    const others = other.flat();
    const byFold = one
      .flat()
      .map((fold, at) => scoreOf(fold) - scoreOf(others[at]))
      .filter(Number.isFinite);
    const sizeOf = (side: "train" | "test"): number => sumOf(plan[0].map((split) => split[side].length));
    return [name, correctedTTest(byFold, sizeOf("test") / sizeOf("train"), byFold.length / plan.length)];
  });
  return Object.fromEntries(differences);
}

export function chiSquaredTail(statistic: number, freedom: number): number {
  return Math.max(0, 1 - jStat.chisquare.cdf(statistic, freedom));
}
