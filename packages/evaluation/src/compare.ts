import type { Dataset } from "@islet/core";
import { auc, dot, type Estimate, logLoss, meanOf, sumOf, take } from "@islet/numeric";
import jStat from "jstat";
import { measure, type TestedFold } from "./measure.ts";
import type { Plan } from "./plans.ts";
import { inflationOf, type Repeats, testedUnits } from "./score.ts";
import { varianceOf } from "./variance.ts";

export interface Difference extends Estimate {
  /** Two-sided, for no difference. */
  readonly p: number;
}

function brier(labels: Uint8Array, risks: Float64Array, weights: Float64Array): number {
  const squares = risks.map((risk, row) => (risk - labels[row]) ** 2);
  return dot(squares, weights) / sumOf(weights);
}

const FOLD_SCORES = { auc, logLoss, brier };
type ScoreName = keyof typeof FOLD_SCORES;
export interface Differences extends Readonly<Record<ScoreName, Difference>> {
  readonly pairedBy: "fold" | "patient";
}

function tTest(value: number, variance: number, freedom: number): Difference {
  if (!(variance > 0)) return { value, low: value, high: value, p: value === 0 ? 1 : Number.NaN };
  const error = Math.sqrt(variance);
  const half = jStat.studentt.inv(0.975, freedom) * error;
  const p = 2 * jStat.studentt.cdf(-Math.abs(value) / error, freedom);
  return { value, low: value - half, high: value + half, p };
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
  const kept = rows.map((row) => places.get(row) ?? -1);
  return { ...fold, rows, risks: take(fold.risks, kept) };
}

/** The rows in some sets, each as often as its count. */
export function patientsIn({ counts }: Dataset, sets: readonly Int32Array[]): number {
  return sumOf(sets.map((rows) => (counts ? sumOf(take(counts, rows)) : rows.length)));
}

export function pairedByPatient(
  name: ScoreName,
  data: Dataset,
  model: Repeats,
  other: Repeats,
  inflation?: number,
): Difference {
  const units = testedUnits(data, other);
  const pairs = model.map((folds, repeat) => [
    measure(name, data, folds),
    measure(name, data, other[repeat]),
  ]);
  const influences = pairs.map(([a, b]) =>
    a.influences.map((influence, row) => influence - b.influences[row]),
  );
  const variance = meanOf(influences.map((ofRepeat) => varianceOf(ofRepeat, units)));
  const value = meanOf(pairs.map(([a, b]) => a.value - b.value));
  const tested = patientsIn(
    data,
    model[0].map(({ rows }) => rows),
  );
  return tTest(
    value,
    (inflation ?? inflationOf(data, model, units)) * variance,
    units.freedom ?? Math.min(tested - 1, data.counts ? 1e5 : Infinity),
  );
}

export function pairedByFold(
  name: ScoreName,
  data: Dataset,
  model: Repeats,
  other: Repeats,
  plan: Plan,
): Difference {
  const scoreOf = ({ rows, risks }: TestedFold): number =>
    FOLD_SCORES[name](take(data.labels, rows), risks, take(data.weights, rows));
  const [scores, others] = [model, other].map((repeats) => repeats.flat().map(scoreOf));
  const byFold = scores.map((score, at) => score - others[at]).filter(Number.isFinite);
  const sizeOf = (side: "train" | "test"): number =>
    patientsIn(
      data,
      plan[0].map((split) => split[side]),
    );
  return correctedTTest(byFold, sizeOf("test") / sizeOf("train"), byFold.length / plan.length);
}

/** One model's scores less another's, on the same plan, and on the rows that the other has risks for. With one test set, or beside risks that are given and not fitted, the test is paired by patient. */
export function compareModels(
  data: Dataset,
  plan: Plan,
  all: Repeats,
  other: Repeats,
  isGiven = false,
): Differences {
  const model = all.map((folds, repeat) => folds.map((fold, at) => within(fold, other[repeat][at].rows)));
  const pairedBy = plan[0].length === 1 || isGiven ? "patient" : "fold";
  const differenceIn = (name: ScoreName): Difference =>
    pairedBy === "patient"
      ? pairedByPatient(name, data, model, other)
      : pairedByFold(name, data, model, other, plan);
  return {
    auc: differenceIn("auc"),
    logLoss: differenceIn("logLoss"),
    brier: differenceIn("brier"),
    pairedBy,
  };
}

export function chiSquaredTail(statistic: number, freedom: number): number {
  return Math.max(0, 1 - jStat.chisquare.cdf(statistic, freedom));
}
