// Incidence over time, for a report. It holds only aggregates, at even times.

import { countedSum, type Dataset, rowPerPatient, takeRows } from "@islet/core";
import { lastViewOf } from "@islet/core/fitting";
import { eventTimesOf, risksAt, timesFor } from "@islet/core/outcomes";
import { isSmallCount, LEAST_PATIENTS } from "@islet/core/schema";
import {
  aalenJohansen,
  ascendingOrder,
  CENSORED,
  COMPETING,
  countBelow,
  dot,
  EVENT,
  indicesWhere,
  isWatchedTo,
  joinArrays,
  medianFollowUp,
  range,
  sortedValues,
  sumOf,
  take,
} from "@islet/numeric";
import type { HeldOutRisks } from "../../score-views.ts";

export interface Incidence {
  /** Aalen and Johansen's estimate at each time; null once too few are followed. */
  readonly observed: readonly (number | null)[];
  /** The patients at risk at the start, and then at each time; null if they are few. */
  readonly atRisk: readonly (number | null)[];
}

export interface RiskGroup extends Incidence {
  readonly predicted: readonly number[];
}

function incidenceOf(data: Dataset): Incidence {
  const followUp = eventTimesOf(data);
  const { times, entries, origin = 0 } = followUp;
  const at = timesFor(followUp);
  const patients = rowPerPatient(data);
  const exits = sortedValues(take(times, patients));
  const starts = entries && sortedValues(take(entries, patients));
  const followed = [origin, ...at].map(Math.fround).map((time, step) => {
    if (data.counts) {
      const hasReached = (own: number): boolean => (step === 0 && entries ? own > time : own >= time);
      return countedSum(
        data,
        times.map((exit, row) => Number(hasReached(exit) && !(entries && hasReached(entries[row])))),
      );
    }
    // At the origin, those who will be at risk just after it.
    const entered = starts ? countBelow(starts, time, step === 0) : exits.length;
    return entered - countBelow(exits, time, step === 0 && starts !== undefined);
  });
  return {
    observed: aalenJohansen(followUp, at).map((risk, step) =>
      followed[step + 1] < LEAST_PATIENTS || !isWatchedTo(followUp, at[step])
        ? null
        : Number(risk.toPrecision(4)),
    ),
    atRisk: followed.map((count) => (isSmallCount(count) ? null : count)),
  };
}

export interface FollowUpSummary extends Incidence {
  readonly times: readonly number[];
  /** With late entry: the time from which risks count, and the rows that entered after it. */
  readonly lateEntry?: { readonly origin: number; readonly rows: number };
  /** Of the time under observation, by the reverse Kaplan-Meier curve, to three digits. Null if most were never censored. */
  readonly median: number | null;
  /** Rows. */
  readonly events: number;
  readonly competing: number;
  readonly censored: number;
}

export function summarizeFollowUp(data: Dataset): FollowUpSummary {
  const { causes, horizons, entries, origin = 0 } = eventTimesOf(data);
  const count = (cause: number): number =>
    countedSum(
      data,
      causes.map((ended) => Number(ended === cause)),
    );
  const median = medianFollowUp(eventTimesOf(data));
  return {
    times: timesFor({ horizons, origin }),
    ...(entries && {
      lateEntry: {
        origin,
        rows: countedSum(
          data,
          entries.map((entry) => Number(entry > Math.fround(origin))),
        ),
      },
    }),
    median: median === undefined ? null : Number(median.toPrecision(3)),
    events: count(EVENT),
    competing: count(COMPETING),
    censored: count(CENSORED),
    ...incidenceOf(data),
  };
}

/** Each group should have about so many events. */
const EVENTS_PER_GROUP = 15;

/** Up to four groups of equal size, by the risk at the last horizon, the lowest first. */
export function riskGroupsOf(data: Dataset, [folds]: HeldOutRisks): RiskGroup[] {
  const rows = joinArrays(folds.map((fold) => fold.rows));
  const byTime = timesFor(eventTimesOf(data)).map((_, time) =>
    joinArrays(folds.map((fold) => risksAt(fold.risks, fold.rows.length, time))),
  );
  const last = byTime[byTime.length - 1];
  const tested = { labels: take(data.labels, rows), counts: data.counts && take(data.counts, rows) };
  const count = Math.max(1, Math.min(4, Math.floor(countedSum(tested, tested.labels) / EVENTS_PER_GROUP)));
  // Late entrants are survivors, and so healthier than the cohort that the observed risk is of.
  const standingFor = (eventTimesOf(data).entries ? lastViewOf(data) : data).weights;
  const order = ascendingOrder(last);
  // The patients up to each row in that order.
  const upTo = Float64Array.from(order, (at) => tested.counts?.[at] ?? 1);
  for (let at = 1; at < upTo.length; at++) upTo[at] += upTo[at - 1];
  const cutAfter = (group: number): number =>
    last[order[countBelow(upTo, ((group + 1) * countedSum(tested)) / count, true)]];
  const cuts = Array.from(range(count - 1), cutAfter);
  return Array.from(range(count), (group) =>
    indicesWhere(rows.length, (at) => countBelow(cuts, last[at], true) === group),
  )
    .filter(({ length }) => length >= 2 * LEAST_PATIENTS)
    .map((places) => {
      const members = takeRows({ ...data, table: { rows: 0, columns: [] } }, take(rows, places));
      const seen = take(standingFor, take(rows, places));
      const weights = sumOf(seen) > 0 ? seen : members.weights;
      const predicted = byTime.map((risks) =>
        Number((dot(take(risks, places), weights) / sumOf(weights)).toPrecision(4)),
      );
      return { predicted, ...incidenceOf(members) };
    });
}
