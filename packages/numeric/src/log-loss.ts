import { bounded, dot, sumOf } from "./arrays.ts";
import { logEach } from "./columns/each.ts";
import { math } from "./elementary.ts";
import { logOdds } from "./log-odds.ts";

/** Risks are kept this far from 0 and 1 in the log loss and as log odds, so that one sure mistake is not infinite. */
export const RISK_FLOOR = 1e-4;

/** Rows' labels, 0 or 1, and their weights. */
export interface Outcomes<Labels = Uint8Array> {
  readonly labels: Labels;
  readonly weights: Float64Array;
}

export function rowLogLoss(label: number, risk: number): number {
  return -math.log(bounded(label ? risk : 1 - risk, RISK_FLOOR, 1 - RISK_FLOOR));
}

/** The log loss of one row from its logit, exact however large that is. */
export function logitLoss(label: number, logit: number): number {
  const margin = label ? logit : -logit;
  return Math.max(-margin, 0) + math.log1p(math.exp(-Math.abs(margin)));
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

export function boundedLogOdds(risk: number): number {
  return logOddsWithin(risk, RISK_FLOOR);
}

/** The log odds of a risk that is kept at least `floor` from 0 and 1. */
export function logOddsWithin(risk: number, floor: number): number {
  return logOdds(bounded(risk, floor, 1 - floor));
}

/** The weighted share of positive rows. */
export function prevalenceOf({ labels, weights }: Outcomes<ArrayLike<number>>): number {
  return dot(labels, weights) / sumOf(weights);
}

/** `logOddsWithin` for a whole array. */
export function logOddsOfEach(risks: Float64Array, floor = RISK_FLOOR): Float64Array {
  const odds = new Float64Array(risks.length);
  for (let row = 0; row < risks.length; row++) {
    const risk = bounded(risks[row], floor, 1 - floor);
    odds[row] = risk / (1 - risk);
  }
  return logEach(odds);
}
