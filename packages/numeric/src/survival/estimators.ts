// Estimates from censored times, with no predictors. At one time, events come before censorings.

import { cached, countBelow } from "../arrays.ts";
import { ascendingOrder } from "../columns/sorting.ts";
import type { Outcomes } from "../log-loss.ts";

export const CENSORED = 0;
export const EVENT = 1;
export const COMPETING = 2;

export interface EventTimes {
  readonly times: Float32Array;
  /** `CENSORED`, `EVENT` or `COMPETING`. */
  readonly causes: Uint8Array;
  readonly weights: Float64Array;
  /** In a table of frequencies, the patients in each row. Its weight includes them. */
  readonly counts?: Float64Array;
  /** With late entry, a row is at risk only after its entry, which is before its time. */
  readonly entries?: Float32Array;
  /** With late entry: risks count from this time, among those who are then free of every event. The default is 0. */
  readonly origin?: number;
}

/** The binary outcome by a horizon, with weights that make up for those in whom it was not seen. */
export interface AtHorizon extends Outcomes {
  /** Adds to each row's influence on a weighted figure what it has through the estimate of the weights. */
  correct(influences: Float64Array): Float64Array;
}

/** The rows that end at one time. */
export interface RiskSet {
  readonly time: number;
  readonly rows: Int32Array;
  /** The weight of those still followed just before it. */
  readonly atRisk: number;
  /** The weight of the rows, by cause. */
  readonly ending: readonly number[];
}

const orders = new WeakMap<Float32Array, Int32Array>();

/** The rows from the earliest. A fit and each of its scores want it, so it is kept, and neither array may be changed. */
export function timeOrder(times: Float32Array): Int32Array {
  return cached(orders, times, () => ascendingOrder(times));
}

/** Those after any origin, the earliest first. */
export function riskSetsOf({ times, causes, weights, entries, origin }: EventTimes): RiskSet[] {
  const byEntry = entries && timeOrder(entries);
  const order = timeOrder(times);
  const sets: RiskSet[] = [];
  for (let end = order.length, entered = order.length, atRisk = 0; end > 0; ) {
    const time = times[order[end - 1]];
    if (origin && time <= Math.fround(origin)) break;
    for (; byEntry && entries[byEntry[entered - 1]] >= time; entered--)
      atRisk -= weights[byEntry[entered - 1]];
    const ending = [0, 0, 0];
    let first = end;
    for (; first > 0 && times[order[first - 1]] === time; first--)
      ending[causes[order[first - 1]]] += weights[order[first - 1]];
    atRisk += ending[0] + ending[1] + ending[2];
    sets.push({ time, rows: order.subarray(first, end), atRisk, ending });
    end = first;
  }
  return sets.reverse();
}

/** The cumulative incidence of the event at each of some ascending times. With no competing event, it is one less Kaplan-Meier's curve. */
export function aalenJohansen(outcomes: EventTimes, at: readonly number[]): number[] {
  const sets = riskSetsOf(outcomes);
  let [next, free, incidence] = [0, 1, 0];
  return at.map((until) => {
    for (; next < sets.length && sets[next].time <= Math.fround(until); next++) {
      const { atRisk, ending } = sets[next];
      incidence += (free * ending[EVENT]) / atRisk || 0;
      free *= 1 - ((ending[EVENT] + ending[COMPETING]) / atRisk || 0);
    }
    return incidence;
  });
}

/** For each row, Nelson and Aalen's cumulative hazard of one cause, from any entry to its time. */
export function nelsonAalen(outcomes: EventTimes, cause: number): Float32Array {
  const sets = riskSetsOf({ ...outcomes, origin: undefined });
  const ends = Float32Array.from(sets, ({ time }) => time);
  const totals = new Float64Array(sets.length + 1);
  for (const [at, { atRisk, ending }] of sets.entries())
    totals[at + 1] = totals[at] + (ending[cause] / atRisk || 0);
  const upTo = (time: number): number => totals[countBelow(ends, time, true)];
  const { times, entries } = outcomes;
  return times.map((time, row) => upTo(time) - (entries ? upTo(entries[row]) : 0));
}

/** The reverse Kaplan-Meier curve, where no one enters late: the chance of being uncensored before each risk set, and then after the last. */
export function uncensoredShares(sets: readonly RiskSet[]): Float64Array {
  const shares = new Float64Array(sets.length + 1).fill(1);
  for (const [at, { atRisk, ending }] of sets.entries())
    shares[at + 1] =
      shares[at] * Math.max(0, 1 - (ending[CENSORED] / (atRisk - ending[EVENT] - ending[COMPETING]) || 0));
  return shares;
}

/** How long each row was under observation. */
export function timesObserved({ times, entries }: Pick<EventTimes, "times" | "entries">): Float32Array {
  return entries ? times.map((time, row) => time - entries[row]) : times;
}

/** Of the time under observation, by the reverse Kaplan-Meier curve. Undefined if that never falls to a half. */
export function medianFollowUp(outcomes: EventTimes): number | undefined {
  const { causes, weights } = outcomes;
  const sets = riskSetsOf({ times: timesObserved(outcomes), causes, weights });
  return sets[uncensoredShares(sets).findIndex((share) => share <= 0.5) - 1]?.time;
}
