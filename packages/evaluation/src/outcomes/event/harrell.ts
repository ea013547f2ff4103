// Harrell's C with no late entry and no interval, in one sweep. The bootstrap needs it twice for each refit.

import { ascendingOrder, CENSORED, COMPETING, EVENT, type EventTimes, timeOrder } from "@islet/numeric";

/** From 1. Equal risks share a rank. */
function ranksOf(risks: Float64Array): Int32Array {
  const [order, ranks] = [ascendingOrder(risks), new Int32Array(risks.length)];
  for (let at = 0, rank = 0; at < order.length; at++) {
    if (at === 0 || risks[order[at]] !== risks[order[at - 1]]) rank++;
    ranks[order[at]] = rank;
  }
  return ranks;
}

/** Those with a competing event are compared with every event, and so come first. The rest follow from the latest, with the censored before the events at their time. */
function sweepOrder({ times, causes }: EventTimes): Int32Array {
  const [order, turns] = [timeOrder(times), new Int32Array(times.length)];
  let count = 0;
  for (let row = 0; row < causes.length; row++) if (causes[row] === COMPETING) turns[count++] = row;
  for (let end = order.length, first = end; end > 0; end = first) {
    while (first > 0 && times[order[first - 1]] === times[order[end - 1]]) first--;
    for (let at = first; at < end; at++) if (causes[order[at]] === CENSORED) turns[count++] = order[at];
    for (let at = first; at < end; at++) if (causes[order[at]] === EVENT) turns[count++] = order[at];
  }
  return turns;
}

export function harrellFromStart(outcomes: EventTimes, risks: Float64Array): number {
  const { times, causes, weights } = outcomes;
  const [order, ranks] = [sweepOrder(outcomes), ranksOf(risks)];
  // The weight of those who are compared with the next event: at each rank, and as a Fenwick tree.
  const atRank = new Float64Array(risks.length + 1);
  const tree = new Float64Array(risks.length + 1);
  let concordant = 0;
  let all = 0;
  for (let turn = 0, added = 0, offered = 0; turn < order.length; turn++) {
    const row = order[turn];
    if (causes[row] !== EVENT) continue;
    // Events at one time are not compared with each other.
    for (; added < turn && !(causes[order[added]] === EVENT && times[order[added]] === times[row]); added++) {
      const weight = weights[order[added]];
      offered += weight;
      atRank[ranks[order[added]]] += weight;
      for (let at = ranks[order[added]]; at < tree.length; at += at & -at) tree[at] += weight;
    }
    let below = atRank[ranks[row]] / 2;
    for (let at = ranks[row] - 1; at > 0; at -= at & -at) below += tree[at];
    concordant += weights[row] * below;
    all += weights[row] * offered;
  }
  return concordant / all;
}
