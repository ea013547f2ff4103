// The times at which a saved baseline is stated. One for each event would give away when each patient's was, so they are round
// numbers, with five or more patients' events between any two.

import { type Dataset, renumberGroups } from "@islet/core";
import type { HazardCurve } from "@islet/core/outcomes";
import { LEAST_PATIENTS } from "@islet/core/schema";
import { type CoxProblem, countBelow, roundestBetween } from "@islet/numeric";

/** A large table's baseline has about this many pieces at most. */
const MOST_PIECES = 200;
/** As for a horizon in training. */
const LEAST_FOLLOWED = 10;

/** The distinct times at which some rows end, ascending, with the number of patients up to each. A patient counts once. */
export interface Tally {
  readonly times: readonly number[];
  readonly upTo: readonly number[];
}

/** The problem's rows, latest first, that are `wanted`, with the patients that each adds. */
function forEachPatient(
  { order, counts }: CoxProblem,
  { patients }: Dataset,
  wanted: (row: number) => boolean,
  use: (row: number, size: number) => unknown,
): void {
  const numbered = patients && renumberGroups(patients);
  const seen = new Uint8Array(numbered?.count ?? 0);
  for (let row = 0; row < order.length; row++) {
    if (!wanted(row) || (numbered && seen[numbered.ids[order[row]]])) continue;
    if (numbered) seen[numbered.ids[order[row]]] = 1;
    if (use(row, counts?.[row] ?? 1) === false) return;
  }
}

/** A round time at which enough patients are still followed, or the last horizon if that is later. */
export function endOfFollowUp(problem: CoxProblem, data: Dataset, horizon: number, origin = 0): number {
  let [followed, time] = [0, horizon];
  forEachPatient(
    problem,
    data,
    () => true,
    (row, size) => {
      [followed, time] = [followed + size, problem.times[row]];
      return followed < LEAST_FOLLOWED;
    },
  );
  return time > horizon ? Math.max(horizon, roundestBetween(time - 0.05 * (time - origin), time)) : horizon;
}

/** The problem's events after the origin, up to a time. */
export function eventsOf(problem: CoxProblem, data: Dataset, until: number, origin = 0): Tally {
  const [times, upTo]: number[][] = [[], []];
  const [from, to] = [origin > 0 ? Math.fround(origin) : -1, Math.fround(until)];
  const isWanted = (row: number): boolean =>
    problem.events[row] === 1 && problem.times[row] > from && problem.times[row] <= to;
  forEachPatient(problem, data, isWanted, (row, size) => {
    if (problem.times[row] === times[times.length - 1]) upTo[upTo.length - 1] += size;
    else {
      times.push(problem.times[row]);
      upTo.push(size);
    }
  });
  times.reverse();
  upTo.reverse();
  for (let at = 1; at < upTo.length; at++) upTo[at] += upTo[at - 1];
  return { times, upTo };
}

export function countBy({ times, upTo }: Tally, time: number): number {
  return upTo[countBelow(times, Math.fround(time), true) - 1] ?? 0;
}

/** The last of the ascending `preferred` times is the end. The others are kept where they can be. */
export function baselineTimes(events: Tally, preferred: readonly number[]): Omit<HazardCurve, "hazards"> {
  const { times, upTo } = events;
  // As with yearly visits. No time is then fewer than five patients' own.
  if (times.length <= MOST_PIECES && upTo.every((count, at) => count - (upTo[at - 1] ?? 0) >= LEAST_PATIENTS))
    return { times: times.map((time) => Number(time.toPrecision(7))), stepped: true };
  const total = upTo[upTo.length - 1];
  const least = Math.max(LEAST_PATIENTS, total / MOST_PIECES);
  const chosen: number[] = [];
  /** Cuts the events after the first `before`, up to `end`, for as long as both sides have enough. */
  function divide(before: number, end: number): void {
    const [first, last] = [
      countBelow(upTo, before + least, false),
      countBelow(upTo, countBy(events, end) - least, true),
    ];
    const cut = first < last ? roundestBetween(times[first], times[last] * (1 - 1e-6)) : end;
    const count = countBy(events, cut);
    if (count - before >= least && countBy(events, end) - count >= least) {
      divide(before, cut);
      divide(count, end);
    } else chosen.push(end);
  }
  let passed = 0;
  for (const [at, time] of preferred.entries()) {
    const count = countBy(events, time);
    if (at < preferred.length - 1 && Math.min(count - passed, total - count) < LEAST_PATIENTS) continue;
    divide(passed, time);
    passed = count;
  }
  return { times: chosen, stepped: false };
}
