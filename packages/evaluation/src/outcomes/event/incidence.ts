// Incidence over time, for a report. It holds only aggregates, at even times.

import { type Dataset, rowPerPatient, takeRows } from "@islet/core";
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
  /** The patients still followed at the start, and then at each time; null if they are few. */
  readonly atRisk: readonly (number | null)[];
}

export interface RiskGroup extends Incidence {
  readonly predicted: readonly number[];
}

function incidenceOf(data: Dataset): Incidence {
  const { times, horizons } = eventTimesOf(data);
  const at = timesFor(horizons);
  const sorted = sortedValues(take(times, rowPerPatient(data)));
  const followed = [0, ...at].map((time) => sorted.length - countBelow(sorted, Math.fround(time), false));
  return {
    observed: aalenJohansen(eventTimesOf(data), at).map((risk, step) =>
      followed[step + 1] < LEAST_PATIENTS ? null : Number(risk.toPrecision(4)),
    ),
    atRisk: followed.map((count) => (isSmallCount(count) ? null : count)),
  };
}

export interface FollowUpSummary extends Incidence {
  readonly times: readonly number[];
  /** By the reverse Kaplan-Meier curve, to three digits. Null if most were never censored. */
  readonly median: number | null;
  /** Rows. */
  readonly events: number;
  readonly competing: number;
  readonly censored: number;
}

export function summarizeFollowUp(data: Dataset): FollowUpSummary {
  const { causes, horizons } = eventTimesOf(data);
  const count = (cause: number): number => causes.filter((ended) => ended === cause).length;
  const median = medianFollowUp(eventTimesOf(data));
  return {
    times: timesFor(horizons),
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
  const byTime = timesFor(eventTimesOf(data).horizons).map((_, time) =>
    joinArrays(folds.map((fold) => risksAt(fold.risks, fold.rows.length, time))),
  );
  const last = byTime[byTime.length - 1];
  const count = Math.max(1, Math.min(4, Math.floor(sumOf(take(data.labels, rows)) / EVENTS_PER_GROUP)));
  const order = ascendingOrder(last);
  const cutAfter = (group: number): number => last[order[Math.floor(((group + 1) * rows.length) / count)]];
  const cuts = Array.from(range(count - 1), cutAfter);
  return Array.from(range(count), (group) =>
    indicesWhere(rows.length, (at) => countBelow(cuts, last[at], true) === group),
  )
    .filter(({ length }) => length >= 2 * LEAST_PATIENTS)
    .map((places) => {
      const members = takeRows({ ...data, table: { rows: 0, columns: [] } }, take(rows, places));
      const predicted = byTime.map((risks) =>
        Number((dot(take(risks, places), members.weights) / sumOf(members.weights)).toPrecision(4)),
      );
      return { predicted, ...incidenceOf(members) };
    });
}
