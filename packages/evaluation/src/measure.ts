import type { View } from "@islet/core/fitting";
import {
  classWeightsOf,
  dot,
  joinArrays,
  meanOf,
  type Outcomes,
  placements,
  rowLogLoss,
  sumOf,
  take,
} from "@islet/numeric";
import type { Counted } from "./inference.ts";
import { effectiveRows, type Measurement } from "./intervals.ts";
import { averagePrecision, calibrationIntercept, calibrationSlope, ipa } from "./pooled.ts";

/** The rows that one fitted model was tested on. */
export interface TestedFold {
  readonly rows: Int32Array;
  /** One for each of `rows`. */
  readonly risks: Float64Array;
  /** A risk at or above this counts as a positive call. */
  readonly threshold: number;
}

/** A row's part in the numerator or the denominator of a ratio. `called` is 1 at or above the threshold. */
type Term = (label: number, called: number, risk: number, threshold: number) => number;

const everyRow: Term = () => 1;
export const RATIOS = {
  brier: [(label, _, risk) => (risk - label) ** 2, everyRow],
  logLoss: [(label, _, risk) => rowLogLoss(label, risk), everyRow],
  observed: [(label) => label, everyRow],
  observedExpected: [(label) => label, (_label, _called, risk) => risk],
  accuracy: [(label, called) => Number(called === label), everyRow],
  sensitivity: [(label, called) => label * called, (label) => label],
  specificity: [(label, called) => (1 - label) * (1 - called), (label) => 1 - label],
  ppv: [(label, called) => label * called, (_, called) => called],
  npv: [(label, called) => (1 - label) * (1 - called), (_, called) => 1 - called],
  f1: [(label, called) => label * called, (label, called) => (label + called) / 2],
  f1Negative: [(label, called) => (1 - label) * (1 - called), (label, called) => 1 - (label + called) / 2],
  netBenefit: [
    (label, called, _, threshold) => called * (label - ((1 - label) * threshold) / (1 - threshold)),
    everyRow,
  ],
} satisfies Record<string, [Term, Term]>;
const POOLED = { averagePrecision, ipa, calibrationIntercept, calibrationSlope };

/** Those whose interval follows from each row's influence. */
export type MeasuredName = "auc" | keyof typeof RATIOS | keyof typeof POOLED;
export type MetricName = MeasuredName | "ici";
export const METRIC_NAMES = [
  "auc",
  ...Object.keys(RATIOS),
  ...Object.keys(POOLED),
  "ici",
] as readonly MetricName[];

const isRatio = (name: MeasuredName): name is keyof typeof RATIOS => name in RATIOS;

function measureRatio(
  [above, below]: [Term, Term],
  { labels, weights, counts }: Counted,
  folds: readonly TestedFold[],
): Measurement {
  const [tops, bottoms] = [new Float64Array(labels.length), new Float64Array(labels.length)];
  for (const { rows, risks, threshold } of folds) {
    for (let at = 0; at < rows.length; at++) {
      const called = Number(risks[at] >= threshold);
      tops[rows[at]] = weights[rows[at]] * above(labels[rows[at]], called, risks[at], threshold);
      bottoms[rows[at]] = weights[rows[at]] * below(labels[rows[at]], called, risks[at], threshold);
    }
  }
  const total = sumOf(bottoms);
  const value = sumOf(tops) / total;
  for (let row = 0; row < tops.length; row++) tops[row] = (tops[row] - value * bottoms[row]) / total;
  return { value, count: effectiveRows(bottoms, counts), influences: tops };
}

/** Some tested rows, with their outcomes and risks. */
export interface Tested extends Counted {
  readonly rows: Int32Array;
  readonly risks: Float64Array;
}

/** All folds' rows, end to end. */
export function pooled({ labels, weights, counts }: Counted, folds: readonly TestedFold[]): Tested {
  const rows = joinArrays(folds.map((fold) => fold.rows));
  const risks = joinArrays(folds.map((fold) => fold.risks));
  return {
    rows,
    labels: take(labels, rows),
    weights: take(weights, rows),
    counts: counts && take(counts, rows),
    risks,
  };
}

/** The mean of the folds' areas. Risks of different models are never ranked together, and a fold with one class has no area. */
function measureAuc(outcomes: Outcomes & Pick<View, "sampling">, folds: readonly TestedFold[]): Measurement {
  const ranked = folds
    .map((fold) => pooled(outcomes, [fold]))
    .map((tested) => ({
      ...tested,
      classes: classWeightsOf(tested),
      shares: placements(tested.labels, tested.risks, tested.weights),
    }))
    .filter(({ classes }) => classes.every((weights) => sumOf(weights) > 0));
  const value = meanOf(ranked.map(({ shares, weights }) => dot(shares, weights) / sumOf(weights)));
  const influences = new Float64Array(outcomes.labels.length);
  for (const { rows, labels, weights, classes, shares } of ranked) {
    const sizes = classes.map(sumOf);
    // A fold's own departure is in both classes' placements. A few clusters would each carry much of it twice.
    const centre = outcomes.sampling?.clusters ? (value + dot(shares, weights) / sumOf(weights)) / 2 : value;
    // Around the overall area: a fold's lone positive would show no spread around that fold's.
    for (let at = 0; at < rows.length; at++)
      influences[rows[at]] = (weights[at] * (shares[at] - centre)) / sizes[labels[at]] / ranked.length;
  }
  const count = sumOf(
    ranked.map(({ classes, counts }) =>
      Math.min(...classes.map((weights) => effectiveRows(weights, counts))),
    ),
  );
  return { value, influences, count };
}

type Problem = Counted & Pick<View, "correct" | "riskWeights">;

/** The observed risk, which allows for censoring, over the mean of everyone's risks. */
function observedOverMean(view: Problem, weights: Float64Array, folds: readonly TestedFold[]): Measurement {
  const observed = measure("observed", view, folds);
  const expected = measureRatio([(_label, _called, risk) => risk, everyRow], { ...view, weights }, folds);
  const value = observed.value / expected.value;
  return {
    value,
    count: measureRatio(RATIOS.observedExpected, view, folds).count,
    influences: observed.influences.map(
      (own, row) => (own - value * expected.influences[row]) / expected.value,
    ),
  };
}

export function measure(name: MeasuredName, view: Problem, folds: readonly TestedFold[]): Measurement {
  if (name === "observedExpected" && view.riskWeights) return observedOverMean(view, view.riskWeights, folds);
  const plain = measureAsWeighted(name, view, folds);
  return view.correct ? { ...plain, influences: view.correct(plain.influences) } : plain;
}

function measureAsWeighted(
  name: MeasuredName,
  outcomes: Outcomes,
  folds: readonly TestedFold[],
): Measurement {
  if (name === "auc") return measureAuc(outcomes, folds);
  if (isRatio(name)) return measureRatio(RATIOS[name], outcomes, folds);
  const tested = pooled(outcomes, folds);
  const measured = POOLED[name](tested, tested.risks);
  const influences = new Float64Array(outcomes.labels.length);
  for (let at = 0; at < tested.rows.length; at++) influences[tested.rows[at]] = measured.influences[at];
  return { ...measured, influences };
}
