import { meanOf, sumOf } from "./arrays.ts";
import { logLoss } from "./metrics.ts";
import { ascendingOrder } from "./sorting.ts";

/** For each row, the share of the other class that it is rightly ranked against. Ties count a half. */
export function placements(labels: Uint8Array, risks: Float64Array): Float64Array {
  const order = ascendingOrder(risks);
  const positives = sumOf(labels);
  const shares = new Float64Array(risks.length);
  for (let first = 0, positivesBelow = 0; first < order.length; ) {
    let end = first + 1;
    let tied = labels[order[first]];
    for (; end < order.length && risks[order[end]] === risks[order[first]]; end++) tied += labels[order[end]];
    const ofPositive = (first - positivesBelow + (end - first - tied) / 2) / (order.length - positives);
    const ofNegative = 1 - (positivesBelow + tied / 2) / positives;
    for (; first < end; first++) shares[order[first]] = labels[order[first]] ? ofPositive : ofNegative;
    positivesBelow += tied;
  }
  return shares;
}

/** The area under the ROC curve; NaN if a class is absent. */
export function auc(labels: Uint8Array, risks: Float64Array): number {
  // Either class's placements average to the area, so all of them do.
  return meanOf(placements(labels, risks));
}

/** The same area, from each class's values in ascending order. */
export function areaOfSorted(negatives: Float32Array, positives: Float32Array): number {
  let wins = 0;
  for (let at = 0, below = 0, upTo = 0; at < positives.length; at++) {
    while (below < negatives.length && negatives[below] < positives[at]) below++;
    while (upTo < negatives.length && negatives[upTo] <= positives[at]) upTo++;
    wins += (below + upTo) / 2;
  }
  return wins / (negatives.length * positives.length);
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
