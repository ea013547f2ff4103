// Weights for late entry and censoring together. Of a cohort that was all there at the origin, a share S(t) would be left by time t.
// Those who are at risk then stand for all of these, so the weighted share with the event is Aalen and Johansen's (Geskus, 2011).

import { countBelow, sumOf } from "../arrays.ts";
import { ascendingOrder } from "../columns/sorting.ts";
import {
  type AtHorizon,
  CENSORED,
  COMPETING,
  EVENT,
  type EventTimes,
  type RiskSet,
  riskSetsOf,
  uncensoredShares,
} from "./estimators.ts";

/** An estimate takes it that nothing happens while no one is at risk. That is let pass for this share of the time. */
const MOST_UNWATCHED = 0.1;

/** Whether someone is at risk for nearly all the time from the origin to a horizon. A site whose patients all entered long after the origin says nothing of the risk from then. */
export function isWatchedTo(
  { times, entries, origin = 0 }: Omit<EventTimes, "weights">,
  horizon: number,
): boolean {
  if (!entries) return true;
  let [reached, unwatched] = [origin, 0];
  for (const row of ascendingOrder(new Float64Array(entries))) {
    unwatched += Math.max(0, Math.min(entries[row], horizon) - reached);
    reached = Math.max(reached, times[row]);
  }
  return unwatched <= MOST_UNWATCHED * (horizon - origin);
}

const endedIn = ({ ending }: RiskSet): number => ending[EVENT] + ending[COMPETING];

/** The weight of those who are at risk and outlast a set. What rounding leaves of no one is 0. */
function outlasting(set: RiskSet): number {
  const left = set.atRisk - endedIn(set);
  return left > 1e-9 * set.atRisk ? left : 0;
}

/** Kaplan and Meier's share who are free of every event, before each set and then after the last. */
function freeShares(sets: readonly RiskSet[]): Float64Array {
  const shares = new Float64Array(sets.length + 1).fill(1);
  for (const [at, set] of sets.entries())
    shares[at + 1] = endedIn(set) > 0 ? (shares[at] * outlasting(set)) / set.atRisk : shares[at];
  return shares;
}

/** For each of the outcomes' `sets`, the chance of being under observation at its time. With late entry, that is known only up to a factor. */
export function observedShares({ entries, weights }: EventTimes, sets: readonly RiskSet[]): Float64Array {
  if (!entries) return uncensoredShares(sets);
  const [free, total] = [freeShares(sets), sumOf(weights)];
  return Float64Array.from(sets, ({ atRisk }, at) => atRisk / (total * free[at]));
}

/** Those who enter at or after the horizon have no weight, since only survivors could. */
export function truncatedAt(
  outcomes: EventTimes & { readonly entries: Float32Array },
  horizon: number,
): AtHorizon {
  const { times, causes, entries, weights: given } = outcomes;
  const [count, until, total] = [times.length, Math.fround(horizon), sumOf(given)];
  const sets = riskSetsOf(outcomes).filter((set) => set.time <= until && endedIn(set) > 0);
  const free = freeShares(sets);
  // For each row, it is at risk for the sets from `firsts` to before `lasts`.
  const bounds = Float32Array.from(sets, ({ time }) => time);
  const [firsts, lasts] = [entries, times].map((all) =>
    Int32Array.from(all, (time) => countBelow(bounds, time, true)),
  );
  // The set in which each row ended, or `sets.length` if it was seen to be free at the horizon, or -1.
  const places = lasts.map((last, row) => {
    const isFree = times[row] > until || (times[row] === until && causes[row] === CENSORED);
    if (isFree) return entries[row] < until ? sets.length : -1;
    return causes[row] === CENSORED ? -1 : last - 1;
  });
  const survivors = sumOf(given.filter((_, row) => places[row] === sets.length));
  const sizes = [...sets.map(({ atRisk }) => atRisk), survivors];

  const [labels, weights] = [new Uint8Array(count), new Float64Array(count)];
  const isReached = (survivors > 0 || free[sets.length] === 0) && isWatchedTo(outcomes, horizon);
  for (let row = 0; isReached && row < count; row++) {
    const place = places[row];
    if (place < 0) continue;
    labels[row] = Number(place < sets.length && causes[row] === EVENT);
    weights[row] = (given[row] * total * free[place]) / sizes[place] || 0;
  }

  // A weight is S / Y. Each row adds to the Y of every set that it is at risk for, and moves the S of every later one.
  function correct(influences: Float64Array): Float64Array {
    const sums = new Float64Array(sets.length + 1);
    for (let row = 0; row < count; row++) if (places[row] >= 0) sums[places[row]] += influences[row];
    const [ofEnding, ofWaiting] = [0, 1].map(() => new Float64Array(sets.length + 1));
    let later = sumOf(sums);
    for (const [at, set] of sets.entries()) {
      later -= sums[at];
      const mean = outlasting(set) > 0 ? later / outlasting(set) : 0;
      ofEnding[at] = -mean;
      ofWaiting[at + 1] = ofWaiting[at] + (mean * endedIn(set) - sums[at]) / set.atRisk;
    }
    ofEnding[sets.length] = -sums[sets.length] / survivors || 0;
    return influences.map(
      (own, row) =>
        own + given[row] * (ofWaiting[lasts[row]] - ofWaiting[firsts[row]] + (ofEnding[places[row]] ?? 0)),
    );
  }
  return { labels, weights, correct };
}
