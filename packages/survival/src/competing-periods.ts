// With competing causes, a risk depends on the order in which their hazards act. Follow-up is cut into periods, in each of which
// the two keep their proportion. A table of those periods is then the whole baseline, and is short enough to print.

import { countedSum, type Dataset } from "@islet/core";
import { eventTimesOf, hazardBy } from "@islet/core/outcomes";
import { CENSORED, quantilesOf, range, sumOf } from "@islet/numeric";
import { countBy, type Tally } from "./baseline-times.ts";

/** A period may end at so many quantiles of the times of events. */
const CUTS = 40;
/** What one more row of the table is worth, as an error in a risk. */
const LEAST_GAIN = 1e-5;
/** Where neither cause comes first on average, this much of their overlap may still be error. */
const RESIDUE = 0.01;

/** Up to a time: each cause's events, and the pairs of them in which the competing one came first. */
interface Passed {
  readonly time: number;
  readonly counts: readonly number[];
  readonly pairs: number;
}

function passedBy(times: readonly number[], events: readonly Tally[]): Passed[] {
  const all: Passed[] = [{ time: -1, counts: [0, 0], pairs: 0 }];
  for (const time of times) {
    const [last, counts] = [all[all.length - 1], events.map((ofCause) => countBy(ofCause, time))];
    all.push({ time, counts, pairs: last.pairs + evenPairs(last, counts) });
  }
  return all;
}

/** The pairs that would be added if the causes kept their proportion. */
const evenPairs = ({ counts: from }: Passed, to: readonly number[]): number =>
  ((to[0] - from[0]) * (from[1] + to[1])) / 2;

/** About the squared error that one period puts in a risk. */
function costOf(from: Passed, to: Passed, patients: number): number {
  const [event, competing] = to.counts.map((count, cause) => count - from.counts[cause]);
  const errors = [to.pairs - from.pairs - evenPairs(from, to.counts), RESIDUE * event * competing];
  return sumOf(errors.map((error) => (error / patients / patients) ** 2)) + LEAST_GAIN * LEAST_GAIN;
}

/** The ends of the cheapest periods from the first point to the last. */
function cheapestEnds(points: readonly Passed[], patients: number): number[] {
  const best = [{ cost: 0, ends: [] as number[] }];
  for (const to of points.slice(1)) {
    const costs = best.map(({ cost }, from) => cost + costOf(points[from], to, patients));
    const cost = Math.min(...costs);
    best.push({ cost, ends: [...best[costs.indexOf(cost)].ends, to.time] });
  }
  return best[best.length - 1].ends;
}

/** A horizon always ends a period. The other ends are those that change the risks least. */
export function periodEnds(data: Dataset, events: readonly Tally[]): number[] {
  const { times, causes, horizons, origin } = eventTimesOf(data);
  const [start, last] = [origin ?? 0, horizons[horizons.length - 1]];
  const ended = times.filter((time, row) => causes[row] !== CENSORED && time > (origin ?? -1) && time < last);
  const shares = Array.from(range(CUTS), (at) => (at + 0.5) / CUTS);
  // Rounded, since each could be one patient's time.
  const cuts = quantilesOf(ended, shares)
    .map((time) => Number((start + Number((time - start).toPrecision(2))).toPrecision(7)))
    .filter((time) => time < last);
  const points = passedBy(
    [...new Set([...horizons, ...cuts])].sort((a, b) => a - b),
    events,
  );
  const patients = countedSum(data);
  return horizons.flatMap((horizon, at) =>
    cheapestEnds(
      points.filter(({ time }) => time >= (horizons[at - 1] ?? -1) && time <= horizon),
      patients,
    ),
  );
}

/** A cumulative hazard at each end. It is exact at the `stated` times, and rises evenly between them, so that a period shows no more than those do. */
export function betweenStated(
  cumulative: ReadonlyMap<number, number>,
  stated: readonly number[],
  ends: readonly number[],
  origin = 0,
): number[] {
  const times = [...new Set(stated)].sort((a, b) => a - b);
  const curve = { times, hazards: times.map((time) => cumulative.get(time) ?? 0), stepped: false };
  return ends.map((end) => hazardBy(curve, end, origin));
}

export interface Period {
  readonly end: number;
  /** How many steps have passed by then. */
  readonly steps: number;
}

export function byPeriod(steps: readonly number[], periods: readonly Period[]): number[][] {
  return periods.map((period, at) => steps.slice(periods[at - 1]?.steps ?? 0, period.steps));
}

/** Each cause's hazard in each step, shared out within a period as that of both together is. */
export function inProportion(
  causes: readonly (readonly number[])[],
  periods: readonly Period[],
): readonly (readonly number[])[] {
  if (causes.length === 1) return causes;
  const totals = byPeriod(
    causes[0].map((hazard, step) => hazard + causes[1][step]),
    periods,
  );
  return causes.map((steps) =>
    byPeriod(steps, periods).flatMap((own, at) => {
      const share = sumOf(own) / sumOf(totals[at]) || 0;
      return totals[at].map((total) => share * total);
    }),
  );
}
