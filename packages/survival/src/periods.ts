// Follow-up as a table of patient-periods, each with a binary outcome.

import { type Dataset, numberColumn, type Table, takeRows } from "@islet/core";
import { BINARY, type EventOutcome, eventTimesOf } from "@islet/core/outcomes";
import { evenPatients } from "@islet/core/resampling";
import {
  bounded,
  CENSORED,
  COMPETING,
  countBelow,
  createRandom,
  EVENT,
  indicesWhere,
  logOdds,
  momentsOf,
  range,
  sortedValues,
  take,
} from "@islet/numeric";
import { exposureIn } from "./exposure.ts";

/** Each period should hold at least about so many events. */
const EVENTS_PER_PERIOD = 20;

/** The end of each period. Periods hold about equal numbers of events, end at every horizon, and go on past the last, where there is still something to learn. */
export function periodEnds(
  { times, causes, counts, horizons, origin }: EventOutcome & Pick<Dataset, "counts">,
  most: number,
): number[] {
  const rows = indicesWhere(
    times.length,
    (row) => causes[row] === EVENT && times[row] > Math.fround(origin ?? -1),
  );
  const events = take(times, counts ? take(rows, evenPatients(take(counts, rows))) : rows);
  const count = bounded(Math.round(events.length / EVENTS_PER_PERIOD), 2, most);
  const sorted = sortedValues(events);
  const shareBy = (time: number): number => countBelow(sorted, Math.fround(time), true) / sorted.length;
  // The last few events come when few are still followed.
  const even = Array.from(
    range(count),
    (at) => sorted[Math.floor(((0.95 * (at + 1)) / count) * (sorted.length - 1))],
  );
  const apart = even.filter(
    (time) =>
      time > 0 && horizons.every((horizon) => Math.abs(shareBy(horizon) - shareBy(time)) > 0.5 / count),
  );
  return [...new Set([...horizons, ...apart])].sort((a, b) => a - b);
}

/** What a learner is told of each period: its number, and the log odds of its hazard among all patients. Both are standardised. */
export type Clock = readonly (readonly [period: number, baseline: number])[];

export function withClock(table: Table, valuesOf: (part: number) => Float32Array): Table {
  const added = [" period", " baseline hazard"].map((name, part) => numberColumn(name, valuesOf(part)));
  return { rows: table.rows, columns: [...table.columns, ...added] };
}

type Visit = (row: number, period: number, label: number, weight: number) => void;

/**
 * Calls `visit` for each period that a row starts. One who is censored in it counts for the share that they saw, as in a life
 * table. The competing cause is modelled among those who do not have the event in that period.
 */
function eachPeriod(data: Dataset, ends: readonly number[], cause: number, visit: Visit): void {
  const { times, causes, weights } = eventTimesOf(data);
  const bounds = new Float32Array(ends);
  for (let row = 0; row < times.length; row++) {
    const last = countBelow(bounds, times[row], false);
    for (let period = 0; period < Math.min(last, ends.length); period++) visit(row, period, 0, weights[row]);
    if (last === ends.length || (cause === COMPETING && causes[row] === EVENT)) continue;
    const start = bounds[last - 1] ?? 0;
    const seen = causes[row] === CENSORED ? (times[row] - start) / (bounds[last] - start) : 1;
    if (seen > 0) visit(row, last, Number(causes[row] === cause), weights[row] * seen);
  }
}

/** The same with late entry, for each period that a row sees any of. */
function eachPeriodSeen(data: Dataset, ends: readonly number[], cause: number, visit: Visit): void {
  const followUp = eventTimesOf(data);
  const { times, causes, weights, entries = new Float32Array(times.length), origin = 0 } = followUp;
  const bounds = Float32Array.of(origin, ...ends);
  const shareSeen = exposureIn(followUp, bounds);
  for (let row = 0; row < times.length; row++) {
    const first = Math.max(0, countBelow(bounds, entries[row], true) - 1);
    for (let period = first; period < ends.length && bounds[period] < times[row]; period++) {
      const ending = times[row] <= bounds[period + 1] ? causes[row] : CENSORED;
      if (cause === COMPETING && ending === EVENT) continue;
      const seen = ending === CENSORED ? shareSeen(period, entries[row], times[row]) : 1;
      if (seen > 0) visit(row, period, Number(ending === cause), weights[row] * seen);
    }
  }
}

/** Up to this many periods without an event are all kept, or so many for each event. */
const FEW_PERIODS = 8000;
const PERIODS_PER_EVENT = 8;

export interface Periods {
  /** Each period's hazard among all patients. */
  readonly baseline: readonly number[];
  readonly clock: Clock;
  readonly events: number;
  /** A patient's periods share a group. Of many without an event, an even sample stands for all, so the table is never copied out in full. */
  dataset(seed: number): Dataset;
}

export function periodsOf(data: Dataset, ends: readonly number[], cause: number): Periods {
  const [positive, total] = [ends.map(() => 0), ends.map(() => 0)];
  const counts = [0, 0];
  const each = eventTimesOf(data).entries ? eachPeriodSeen : eachPeriod;
  each(data, ends, cause, (_row, period, label, weight) => {
    positive[period] += label * weight;
    total[period] += weight;
    counts[label]++;
  });
  const baseline = total.map((weight, period) => positive[period] / weight || 0);
  const standardised = (values: readonly number[]): number[] => {
    const { mean, variance } = momentsOf(new Float32Array(values), new Float64Array(total));
    return values.map((value) => Math.fround((value - mean) / (Math.sqrt(variance) || 1)));
  };
  const logits = standardised(
    total.map((weight, period) => logOdds((positive[period] + 0.5) / (weight + 1))),
  );
  const clock = standardised([...ends.keys()]).map((period, at) => [period, logits[at]] as const);

  function dataset(seed: number): Dataset {
    const wanted = Math.max(FEW_PERIODS, PERIODS_PER_EVENT * counts[1], data.table.rows);
    const share = Math.min(1, wanted / counts[0]);
    const random = createRandom(seed);
    // Sampled within each period, so that its hazard stays what it was.
    const owed = ends.map(random);
    const [rows, periods, labels, weights]: number[][] = [[], [], [], []];
    each(data, ends, cause, (row, period, label, weight) => {
      if (label === 0 && share < 1) {
        owed[period] += share;
        if (owed[period] < 1) return;
        owed[period]--;
      }
      rows.push(row);
      periods.push(period);
      labels.push(label);
      weights.push(label ? weight : weight / share);
    });
    const { table, patients, ...rest } = takeRows(data, new Int32Array(rows));
    return {
      ...rest,
      outcome: BINARY,
      table: withClock(table, (part) => Float32Array.from(periods, (period) => clock[period][part])),
      labels: new Uint8Array(labels),
      weights: new Float64Array(weights),
      patients: patients ?? new Int32Array(rows),
    };
  }
  return { baseline, clock, events: counts[1], dataset };
}
