import { indicesWhere, sumOf, take } from "./arrays.ts";
import { logOdds } from "./statistics.ts";

/** Risks are kept this far from 0 and 1 in the log loss and as log odds, so that one sure mistake is not infinite. */
export const RISK_FLOOR = 1e-4;

export function rowLogLoss(label: number, risk: number): number {
  return -Math.log(Math.min(Math.max(label ? risk : 1 - risk, RISK_FLOOR), 1 - RISK_FLOOR));
}

/** The log loss of one row from its logit, exact however large that is. */
export function logitLoss(label: number, logit: number): number {
  const margin = label ? logit : -logit;
  return Math.max(-margin, 0) + Math.log1p(Math.exp(-Math.abs(margin)));
}

export function logLoss(labels: Uint8Array, risks: ArrayLike<number>, weights?: Float64Array): number {
  let loss = 0;
  let total = 0;
  for (let row = 0; row < labels.length; row++) {
    const weight = weights ? weights[row] : 1;
    loss += weight * rowLogLoss(labels[row], risks[row]);
    total += weight;
  }
  return loss / total;
}

/** The number of sorted values below `value`, and with `orEqual` those equal to it too. */
export function countBelow(sorted: ArrayLike<number>, value: number, orEqual: boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value || (orEqual && sorted[middle] === value)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each row, the share of the other class that it is rightly ranked against. Ties count a half. */
export function placements(labels: Uint8Array, risks: Float64Array): Float64Array {
  const sorted = [0, 1].map((label) =>
    take(
      risks,
      indicesWhere(labels.length, (row) => labels[row] === label),
    ).sort(),
  );
  const shares = new Float64Array(risks.length);
  for (let row = 0; row < risks.length; row++) {
    const others = sorted[1 - labels[row]];
    const below = countBelow(others, risks[row], false);
    const upTo = others[below] === risks[row] ? countBelow(others, risks[row], true) : below;
    const share = (below + upTo) / (2 * others.length);
    shares[row] = labels[row] ? share : 1 - share;
  }
  return shares;
}

/** The area under the ROC curve; NaN if a class is absent. */
export function auc(labels: Uint8Array, risks: Float64Array): number {
  // Either class's placements average to the area, so all of them do.
  return sumOf(placements(labels, risks)) / labels.length;
}

/** What a choice inside a fit can go by. Accuracy is at a risk of a half. */
export const SCORES = ["log-loss", "auc", "accuracy"] as const;
export type Score = (typeof SCORES)[number];

/** A score as a loss, so that lower is better. */
export function lossOf(score: Score, labels: Uint8Array, risks: Float64Array, weights: Float64Array): number {
  if (score === "log-loss") return logLoss(labels, risks, weights);
  if (score === "auc") return 1 - auc(labels, risks);
  return (
    sumOf(weights.map((weight, row) => weight * (labels[row] ^ Number(risks[row] > 0.5)))) / sumOf(weights)
  );
}

export function boundedLogOdds(risk: number): number {
  return logOddsWithin(risk, RISK_FLOOR);
}

/** The log odds of a risk that is kept at least `floor` from 0 and 1. */
export function logOddsWithin(risk: number, floor: number): number {
  return logOdds(Math.min(Math.max(risk, floor), 1 - floor));
}
