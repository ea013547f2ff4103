// Harrell's C with no late entry and no interval, in one sweep. The bootstrap needs it twice for each refit.

import { ascendingOrder, CENSORED, COMPETING, EVENT, type EventTimes } from "@islet/numeric";

/** From 1. Equal risks share a rank. */
function ranksOf(risks: Float64Array): Int32Array {
  const [order, ranks] = [ascendingOrder(risks), new Int32Array(risks.length)];
  for (let at = 0, rank = 0; at < order.length; at++) {
    if (at === 0 || risks[order[at]] !== risks[order[at - 1]]) rank++;
    ranks[order[at]] = rank;
  }
  return ranks;
}

export function harrellFromStart({ times, causes, weights }: EventTimes, risks: Float64Array): number {
  const [order, ranks] = [ascendingOrder(new Float64Array(times)), ranksOf(risks)];
  // The weight of those who are compared with the next event: at each rank, and as a Fenwick tree.
  const [atRank, tree] = [0, 1].map(() => new Float64Array(risks.length + 1));
  const sums = { offered: 0, concordant: 0, all: 0 };
  function offer(row: number): void {
    sums.offered += weights[row];
    atRank[ranks[row]] += weights[row];
    for (let at = ranks[row]; at < tree.length; at += at & -at) tree[at] += weights[row];
  }
  function ask(row: number): void {
    let below = atRank[ranks[row]] / 2;
    for (let at = ranks[row] - 1; at > 0; at -= at & -at) below += tree[at];
    sums.concordant += weights[row] * below;
    sums.all += weights[row] * sums.offered;
  }
  // Those with a competing event are compared with every event.
  for (let row = 0; row < causes.length; row++) if (causes[row] === COMPETING) offer(row);
  for (let end = order.length, first = end; end > 0; end = first) {
    while (first > 0 && times[order[first - 1]] === times[order[end - 1]]) first--;
    for (let at = first; at < end; at++) if (causes[order[at]] === CENSORED) offer(order[at]);
    for (let at = first; at < end; at++) if (causes[order[at]] === EVENT) ask(order[at]);
    for (let at = first; at < end; at++) if (causes[order[at]] === EVENT) offer(order[at]);
  }
  return sums.concordant / sums.all;
}
