import { dot, sumOf } from "./arrays.ts";
import { ascendingOrder } from "./columns/sorting.ts";
import { logLoss, prevalenceOf } from "./log-loss.ts";

/** For each row, the share of the other class's weight that it is rightly ranked against. Ties count a half. */
export function placements(labels: Uint8Array, risks: Float64Array, weights: Float64Array): Float64Array {
  const order = ascendingOrder(risks);
  const positives = dot(labels, weights);
  const negatives = sumOf(weights) - positives;
  const shares = new Float64Array(risks.length);
  for (let first = 0, negativesBelow = 0, positivesBelow = 0; first < order.length; ) {
    let [end, tiedPositives, tiedNegatives] = [first, 0, 0];
    do {
      const row = order[end++];
      tiedPositives += weights[row] * labels[row];
      tiedNegatives += weights[row] * (1 - labels[row]);
    } while (end < order.length && risks[order[end]] === risks[order[first]]);
    const ofPositive = (negativesBelow + tiedNegatives / 2) / negatives;
    const ofNegative = 1 - (positivesBelow + tiedPositives / 2) / positives;
    for (; first < end; first++) shares[order[first]] = labels[order[first]] ? ofPositive : ofNegative;
    positivesBelow += tiedPositives;
    negativesBelow += tiedNegatives;
  }
  return shares;
}

/** The area under the ROC curve; NaN if a class is absent. */
export function auc(
  labels: Uint8Array,
  risks: Float64Array,
  weights: Float64Array = new Float64Array(labels.length).fill(1),
): number {
  // Either class's placements average to the area, so all of them do.
  return prevalenceOf({ labels, weights }) % 1 === 0
    ? Number.NaN
    : dot(placements(labels, risks, weights), weights) / sumOf(weights);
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
  if (score === "auc") return 1 - auc(labels, risks, weights);
  return (
    sumOf(weights.map((weight, row) => weight * (labels[row] ^ Number(risks[row] > 0.5)))) / sumOf(weights)
  );
}
