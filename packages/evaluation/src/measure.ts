import { placements, rowLogLoss, sumOf, take } from "@islet/core";
import type { Measurement } from "./intervals.ts";

/** The rows that one fitted model was tested on. */
export interface TestedFold {
  readonly rows: Int32Array;
  /** One for each of `rows`. */
  readonly risks: Float64Array;
  /** A risk at or above this counts as a positive call. */
  readonly threshold: number;
}

/** A row's contribution to a mean, or NaN if the mean does not cover it. */
type Term = (label: number, risk: number, called: number) => number;

const TERMS = {
  brier: (label, risk) => (risk - label) ** 2,
  logLoss: rowLogLoss,
  accuracy: (label, _, called) => Number(called === label),
  sensitivity: (label, _, called) => (label ? called : Number.NaN),
  specificity: (label, _, called) => (label ? Number.NaN : 1 - called),
} satisfies Record<string, Term>;

export type MetricName = "auc" | keyof typeof TERMS;
export const METRIC_NAMES = ["auc", ...Object.keys(TERMS)] as readonly MetricName[];

function measureMean(term: Term, labels: Uint8Array, folds: readonly TestedFold[]): Measurement {
  const terms = new Float64Array(labels.length).fill(Number.NaN);
  let total = 0;
  let count = 0;
  for (const { rows, risks, threshold } of folds) {
    for (let at = 0; at < rows.length; at++) {
      const own = term(labels[rows[at]], risks[at], Number(risks[at] >= threshold));
      if (Number.isNaN(own)) continue;
      terms[rows[at]] = own;
      total += own;
      count++;
    }
  }
  const value = total / count;
  for (let row = 0; row < terms.length; row++) terms[row] = (terms[row] - value) / count || 0;
  return { value, count, influences: terms };
}

/** The mean of the folds' areas. Risks of different models are never ranked together, and a fold with one class has no area. */
function measureAuc(labels: Uint8Array, folds: readonly TestedFold[]): Measurement {
  const ranked = folds
    .map(({ rows, risks }) => {
      const own = take(labels, rows);
      const positives = sumOf(own);
      return { rows, sizes: [rows.length - positives, positives], shares: placements(own, risks) };
    })
    .filter(({ sizes }) => !sizes.includes(0));
  const value = sumOf(ranked.map(({ shares }) => sumOf(shares) / shares.length)) / ranked.length;
  const influences = new Float64Array(labels.length);
  for (const { rows, sizes, shares } of ranked) {
    // Around the overall area: a fold's lone positive would show no spread around its own.
    for (let at = 0; at < rows.length; at++)
      influences[rows[at]] = (shares[at] - value) / sizes[labels[rows[at]]] / ranked.length;
  }
  return { value, influences, count: sumOf(ranked.map(({ sizes }) => Math.min(...sizes))) };
}

export function measure(name: MetricName, labels: Uint8Array, folds: readonly TestedFold[]): Measurement {
  return name === "auc" ? measureAuc(labels, folds) : measureMean(TERMS[name], labels, folds);
}
