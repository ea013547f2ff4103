// Outcomes as they stand at the moment of prediction. Only those who are still at risk then are kept, and the clock starts there.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere, range, take } from "@islet/numeric";
import type { FileOptions } from "@islet/tables";
import type { RawColumn, RawTable } from "@islet/tables/cells";
import { cleaningOf, codesOf, missingCodes, namesOf, positionsOf, takeRawRows } from "@islet/tables/cells";
import type { Clock, Timeline } from "@islet/tables/visits";
import { clockOf, columnIn } from "@islet/tables/visits";
import { causesOf, daysIn } from "../follow-up.ts";
import type { Labelled } from "../outcome.ts";
import type { Profile } from "../roles/profile.ts";
import { profileOf } from "../roles/profile.ts";

export interface Ending extends Pick<FileOptions, "decimal"> {
  readonly target: string;
  readonly followUp?: string;
  readonly start?: string;
  readonly missing: FileOptions["missing"];
  label(target: Profile): Labelled;
}

export interface Landmark {
  /** Its follow-up counts from the moment of prediction, and needs no start. */
  readonly table: RawTable;
  /** How many were left out, for each reason. */
  readonly leftOut: readonly { readonly reason: string; readonly patients: number }[];
  readonly unit?: string;
}

function withColumns(table: RawTable, changed: readonly RawColumn[]): RawTable {
  return {
    ...table,
    columns: table.columns.map((column) => changed.find(({ name }) => name === column.name) ?? column),
  };
}

/** In a single table: for each patient, the first row on which follow-up ends with an event, or else the last with a status. */
function outcomeRows(
  { visits, patients, visitsOf, clock }: Timeline,
  { target, missing, decimal, label }: Ending,
): { rows: Int32Array; isDated: boolean } {
  const [at] = positionsOf([target], namesOf(visits));
  const raw = visits.columns[at];
  const profile = profileOf(
    raw,
    cleaningOf(raw, visits, decimal, codesOf(missingCodes(missing, namesOf(visits)), at)),
  );
  const { rows: labelled, labels, competing = [] } = label(profile);
  const causes = new Int8Array(visits.rowNumbers.length).fill(-1);
  const own = causesOf(
    {
      ...profile,
      category: () => ({ ...profile.category(), codes: take(profile.category().codes, labelled) }),
    },
    labels,
    competing,
  );
  for (const [place, row] of labelled.entries()) causes[row] = own[place];
  const known = Array.from(patients.rowNumbers, (_, patient) =>
    visitsOf(patient).filter((row) => causes[row] >= 0 && !Number.isNaN(clock.times[row])),
  );
  return {
    rows: Int32Array.from(
      known,
      (all, patient) => all.find((row) => causes[row] > 0) ?? all.at(-1) ?? visitsOf(patient)[0],
    ),
    isDated: known.some((all) => all.some((row) => causes[row] !== causes[all[0]])),
  };
}

/** Each patient's time from the moment of prediction to the end of follow-up. */
function timeLeft(
  table: RawTable,
  { clock, asOf, asOfColumn, timeColumn }: Timeline,
  { followUp, start, decimal }: Ending,
): Clock {
  const [end, from] = [followUp, start].map((name) =>
    name === undefined ? undefined : clockOf(columnIn(table, name), table, decimal),
  );
  const { times, areDates } = end as Clock;
  if (areDates === clock.areDates) {
    // Columns such as "days" and "years_followed" say that their units differ.
    const scale = areDates ? 1 : daysIn(timeColumn) / daysIn(followUp as string) || 1;
    return { areDates, times: times.map((time, row) => time - scale * asOf[row]) };
  }
  if (areDates && from?.areDates)
    return { areDates, times: times.map((time, row) => time - from.times[row] - asOf[row]) };
  if (!areDates && !from && asOfColumn !== undefined) return end as Clock;
  throw new InputError(
    `${quote(followUp as string)} and the visits are not on one clock, since only one of them holds dates. ${areDates ? "Name the date of time 0 with --start" : "Give the date on which follow-up ended"}.`,
  );
}

export function atLandmark(timeline: Timeline, ending: Ending, isOneTable: boolean): Landmark {
  const { patients, visits, clock, asOf, unseen } = timeline;
  const { target, followUp } = ending;
  const ends = isOneTable ? outcomeRows(timeline, ending) : undefined;
  const ofOutcome = [target, followUp].flatMap((name) =>
    ends && name !== undefined ? columnIn(visits, name) : [],
  );
  let table = ends
    ? withColumns(patients, takeRawRows({ ...visits, columns: ofOutcome }, ends.rows).columns)
    : patients;
  const left = followUp === undefined ? undefined : timeLeft(table, timeline, ending);
  if (left) {
    const cells = Array.from(left.times, (time) => (Number.isNaN(time) ? "" : time));
    table = withColumns(table, [
      { name: columnIn(table, followUp as string).name, cells, codes: range(cells.length) },
    ]);
  }
  const hasEnded = (row: number): boolean =>
    left ? left.times[row] <= 0 : ends?.isDated === true && clock.times[ends.rows[row]] <= asOf[row];
  const timed = indicesWhere(asOf.length, (row) => !Number.isNaN(asOf[row]));
  const kept = timed.filter((row) => !hasEnded(row));
  if (kept.length === 0)
    throw new InputError("No patient is still followed after --as-of. Choose an earlier one.");
  const leftOut = [
    { reason: "had no visit by the moment of prediction", patients: unseen },
    { reason: "had no moment of prediction", patients: asOf.length - timed.length },
    {
      reason: left
        ? "had had the outcome or left by the moment of prediction"
        : "had had the outcome by the moment of prediction, or had none recorded after it",
      patients: timed.length - kept.length,
    },
  ];
  return {
    table: takeRawRows(table, kept),
    leftOut: leftOut.filter((own) => own.patients > 0),
    unit: left?.areDates ? "days" : undefined,
  };
}
