// Of two patients, how often the one who had the event first had the higher risk. One with a competing event will never have
// the event, and so is compared with everyone who does (Wolbers and others, 2014). Tied risks count a half.

import { countedSum, type Dataset, takeRows } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import {
  ascendingOrder,
  CENSORED,
  COMPETING,
  countBelow,
  type Estimate,
  EVENT,
  type EventTimes,
  harrellFromStart,
  math,
  observedShares,
  type RiskSet,
  riskSetsOf,
  sumOf,
  take,
} from "@islet/numeric";
import { wilsonInterval } from "../../intervals.ts";
import { inflationOf, testedUnits } from "../../score.ts";
import type { ScoredView } from "../../score-views.ts";
import { intervalVariance } from "../../variance.ts";

export interface Concordance {
  /** Over all follow-up, with every pair counted alike. */
  readonly harrell: Estimate;
  /** Up to the last horizon, with pairs weighted for censoring and late entry. */
  readonly uno: Estimate;
  /** With late entry: of two who were at risk together, how often the later entrant had the higher risk. The weights take it to be a half. */
  readonly entry?: Estimate;
}

/** Weights by the rank of a risk, as a Fenwick tree. */
function rankedWeights(size: number): {
  add(rank: number, weight: number): void;
  below(rank: number): number;
  total(): number;
} {
  const tree = new Float64Array(size + 1);
  function upTo(count: number): number {
    let total = 0;
    for (let at = count; at > 0; at -= at & -at) total += tree[at];
    return total;
  }
  return {
    add(rank, weight) {
      for (let at = rank + 1; at <= size; at += at & -at) tree[at] += weight;
    },
    below: (rank) => (upTo(rank) + upTo(rank + 1)) / 2,
    total: () => upTo(size),
  };
}

/**
 * For each row, the weight of its concordant pairs and of all its pairs. A pair is weighted by `inverseShares`: at the set in which
 * its first event is, and at that in which the other's competing event was, if earlier. With `onlyCases`, a pair counts for its first event alone.
 */
function pairsOf(
  outcomes: EventTimes,
  sets: readonly RiskSet[],
  risks: Float64Array,
  inverseShares: readonly number[],
  until: number,
  { onlyCases = false } = {},
): Float64Array[] {
  const { causes, weights, entries } = outcomes;
  const sorted = take(risks, ascendingOrder(risks));
  const ranks = risks.map((risk) => countBelow(sorted, risk, false));
  const [concordant, all] = [new Float64Array(risks.length), new Float64Array(risks.length)];
  const isCase = (row: number, set: number): boolean => causes[row] === EVENT && sets[set].time <= until;
  const ending: readonly Iterable<number>[] = sets.map(({ rows }) => rows);
  /** Pairs each row that `asks` with those that `offer` before it in this order. `higher` says that it should be the riskier. */
  function sweep(
    order: readonly number[],
    higher: boolean,
    offer: (row: number, set: number) => number,
    ask: (row: number, set: number) => number,
    tied: boolean,
    { offering = ending, asking = ending, sign = 1 } = {},
  ): void {
    if (onlyCases && !higher) return;
    const others = rankedWeights(risks.length);
    for (const set of order) {
      const add = (): void => {
        for (const row of offering[set])
          if (offer(row, set) > 0) others.add(ranks[row], weights[row] * offer(row, set));
      };
      if (tied) add();
      for (const row of asking[set]) {
        const weight = sign * weights[row] * ask(row, set);
        if (weight === 0) continue;
        const [below, total] = [others.below(ranks[row]), others.total()];
        concordant[row] += weight * (higher ? below : total - below);
        all[row] += weight * total;
      }
      if (!tied) add();
    }
  }
  const [forward, backward] = [[...sets.keys()], [...sets.keys()].reverse()];
  const cases =
    (power: number) =>
    (row: number, set: number): number =>
      isCase(row, set) ? math.pow(inverseShares[set], power) : 0;
  const later = (row: number): number => Number(causes[row] === EVENT);
  const censored = (row: number): number => Number(causes[row] === CENSORED);
  const competing = (row: number): number => Number(causes[row] === COMPETING);
  // Those who were followed for longer. Whoever left without the event on the same day counts as such.
  for (const [offer, tied] of [
    [later, false],
    [(row: number) => censored(row) + competing(row), true],
  ] as const) {
    sweep(backward, true, offer, cases(2), tied);
    sweep(forward, false, cases(2), offer, tied);
  }
  if (entries) {
    // Those who had not yet entered at an event were counted above, and are taken off. Each is listed at the last set that it missed.
    const times = sets.map(({ time }) => time);
    const entering = sets.map((): number[] => []);
    for (const [row, entry] of entries.entries()) entering[countBelow(times, entry, true) - 1]?.push(row);
    sweep(backward, true, () => 1, cases(2), true, { offering: entering, sign: -1 });
    sweep(forward, false, cases(2), () => 1, true, { asking: entering, sign: -1 });
  }
  if (causes.includes(COMPETING)) {
    const earlier = (row: number, set: number): number => competing(row) && inverseShares[set];
    sweep(forward, true, earlier, cases(1), false);
    sweep(backward, false, cases(1), earlier, false);
  }
  return [concordant, all];
}

/** Harrell's C alone, with no interval. */
export function harrellValue(outcomes: EventTimes, risks: Float64Array): number {
  if (!outcomes.entries) return harrellFromStart(outcomes, risks);
  const sets = riskSetsOf({ ...outcomes, origin: undefined });
  const [concordant, all] = pairsOf(
    outcomes,
    sets,
    risks,
    sets.map(() => 1),
    Infinity,
    { onlyCases: true },
  );
  return sumOf(concordant) / sumOf(all);
}

/** With time reversed, each patient comes in at their exit, and entry is the event. That late entrants are survivors then biases nothing. */
function backwards({ times, entries = times, causes, weights }: EventTimes): EventTimes {
  return {
    times: entries.map((entry) => 0 - entry),
    entries: times.map((time) => 0 - time),
    causes: causes.map(() => EVENT),
    weights,
  };
}

/** Patients are ranked by their risks at the last horizon, within each fold of the first repeat. */
export function concordanceOf(data: Dataset, { view, repeats }: ScoredView): Concordance {
  const units = testedUnits(data, repeats);
  const inflation = inflationOf(view, repeats, units);
  const { horizons, entries } = eventTimesOf(data);
  const everyone = riskSetsOf(eventTimesOf(data));
  const [allTimes, shares] = [everyone.map(({ time }) => time), observedShares(eventTimesOf(data), everyone)];
  function estimate(isWeighted: boolean, recast = (own: EventTimes): EventTimes => own): Estimate {
    const [concordant, all] = [new Float64Array(data.table.rows), new Float64Array(data.table.rows)];
    for (const { rows, risks } of repeats[0]) {
      const outcomes = recast(eventTimesOf(takeRows({ ...data, table: { rows: 0, columns: [] } }, rows)));
      const sets = riskSetsOf(isWeighted ? outcomes : { ...outcomes, origin: undefined });
      const inverses = sets.map(({ time }) =>
        isWeighted ? 1 / shares[countBelow(allTimes, time, false)] : 1,
      );
      const until = isWeighted ? Math.fround(Math.max(...horizons)) : Infinity;
      const pairs = pairsOf(outcomes, sets, risks, inverses, until);
      for (const [at, row] of rows.entries()) [concordant[row], all[row]] = [pairs[0][at], pairs[1][at]];
    }
    // Each pair has been counted for both its patients.
    const total = sumOf(all);
    const value = sumOf(concordant) / total;
    const influences = concordant.map((weight, row) => (2 * (weight - value * all[row])) / total);
    // That counts a fold's own departure twice, which matters where a fold is a few clusters.
    for (const { rows } of data.sampling?.clusters ? repeats[0] : []) {
      const departure = sumOf(take(influences, rows)) / sumOf(take(all, rows)) || 0;
      for (const row of rows) influences[row] -= (departure * all[row]) / 2;
    }
    return wilsonInterval(value, inflation * intervalVariance(influences, units), countedSum(data));
  }
  const entry = entries && estimate(false, backwards);
  return { harrell: estimate(false), uno: estimate(true), ...(entry && entry.value >= 0 && { entry }) };
}
