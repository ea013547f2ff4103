// Logistic regressions of the outcome on the log odds of the risks. Rows are gathered in narrow bins first, so a fit costs the same for any table.

import { countedSum, numberColumn } from "@islet/core";
import { valuesOf } from "@islet/core/fitting";
import {
  attemptLogistic,
  extentOf,
  indicesWhere,
  type LinearModel,
  linearScores,
  logistic,
  quantilesOf,
  take,
} from "@islet/numeric";
import type { Counted } from "./inference.ts";

/** A slope is then within about 0.0005 of that from the rows. */
const BINS = 256;

export interface Bins {
  /** Each row's, or -1 if it has no weight. */
  readonly ofRow: Int32Array;
  /** For each bin that has rows, in ascending order: the mean log odds, the share with the outcome, and the weight. */
  readonly logits: Float32Array;
  readonly labels: Float32Array;
  readonly weights: Float64Array;
}

export function binsOf({ labels, weights }: Counted, logits: Float32Array): Bins {
  const [least, greatest] = extentOf(logits);
  const scale = greatest > least ? (BINS - 1) / (greatest - least) : 0;
  const [sums, positives, totals] = [0, 1, 2].map(() => new Float64Array(BINS));
  const ofRow = new Int32Array(logits.length);
  for (let row = 0; row < logits.length; row++) {
    const bin = Math.floor((logits[row] - least) * scale);
    ofRow[row] = bin;
    sums[bin] += weights[row] * logits[row];
    positives[bin] += weights[row] * labels[row];
    totals[bin] += weights[row];
  }
  const used = indicesWhere(BINS, (bin) => totals[bin] > 0);
  const places = new Int32Array(BINS).fill(-1);
  const [means, shares] = [new Float32Array(used.length), new Float32Array(used.length)];
  for (let at = 0; at < used.length; at++) {
    places[used[at]] = at;
    means[at] = sums[used[at]] / totals[used[at]];
    shares[at] = positives[used[at]] / totals[used[at]];
  }
  for (let row = 0; row < ofRow.length; row++) ofRow[row] = places[ofRow[row]];
  return { ofRow, logits: means, labels: shares, weights: take(totals, used) };
}

/** More patients bear a curve with more bends. */
export function knotsFor(outcomes: Pick<Counted, "labels" | "counts">): number {
  const [all, events] = [countedSum(outcomes), countedSum(outcomes, outcomes.labels)];
  return all < 500 ? 3 : Math.min(events, all - events) < 500 ? 4 : 5;
}

/** At Harrell's quantiles. */
export function splineKnots(outcomes: Counted, logits: Float32Array): number[] {
  const count = knotsFor(outcomes);
  const outer = count === 3 ? 0.1 : 0.05;
  const shares = Array.from({ length: count }, (_, at) => outer + (at * (1 - 2 * outer)) / (count - 1));
  return [...new Set(quantilesOf(logits, shares, outcomes.weights))];
}

/** The log odds, and a restricted cubic spline's terms if there are 3 knots or more. */
export function basisOf(logits: Float32Array, knots: readonly number[]): Float32Array[] {
  const table = { rows: logits.length, columns: [numberColumn("logit", logits)] };
  const of = { type: "column", column: "logit" } as const;
  const curves = knots.slice(2).map((_, knot) => valuesOf({ type: "spline", of, knots, knot }, table));
  return [logits, ...curves.map((values) => new Float32Array(values))];
}

/** The slight ridge keeps a curve finite where its end has one outcome. */
export const CURVE_RIDGE = 1e-3;

/** Undefined if there is one outcome, or the fit has no solution. */
export function regress(bins: Bins, columns: Float32Array[], ridge: number): LinearModel | undefined {
  const [least, greatest] = extentOf(bins.labels);
  return greatest > 0 && least < 1 ? attemptLogistic({ ...bins, columns }, { l1: 0, l2: ridge }) : undefined;
}

export function fittedShares(model: LinearModel, columns: readonly Float32Array[]): Float64Array {
  return linearScores(model, columns, columns[0].length).map(logistic);
}
