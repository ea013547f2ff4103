// Outcomes as they stand at the moment of prediction. Only those who are still at risk then are kept, and the clock starts there.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere, range, take } from "@islet/numeric";
import type { FileOptions } from "@islet/tables";
import type { RawColumn, RawTable } from "@islet/tables/cells";
import { cleaningOf, codesOf, missingCodes, namesOf, positionsOf, takeRawRows } from "@islet/tables/cells";
import { type Durations, elapsed, type TimeReading } from "@islet/tables/time";
import type { Timeline } from "@islet/tables/visits";
import { columnIn, timesIn } from "@islet/tables/visits";
import { causesOf } from "../follow-up.ts";
import type { Exclusion } from "../labelled-table.ts";
import type { Labelled } from "../outcome.ts";
import type { Profile } from "../roles/profile.ts";
import { profileOf } from "../roles/profile.ts";

export interface Ending extends Pick<FileOptions, "decimal">, Omit<TimeReading, "label"> {
  /** The unit of the follow-up, by its label. */
  readonly unitLabel?: string;
  readonly target: string;
  readonly followUp?: string;
  readonly start?: string;
  readonly missing: FileOptions["missing"];
  label(target: Profile): Labelled;
}

export interface Landmark {
  /** Its follow-up counts from the moment of prediction, and needs no start. */
  readonly table: RawTable;
  readonly exclusions: readonly Exclusion[];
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
    visitsOf(patient).filter((row) => causes[row] >= 0 && !Number.isNaN(clock.values[row])),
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
  { asOf, asOfColumn }: Timeline,
  ending: Ending & { followUp: string },
): Durations {
  const { followUp, start } = ending;
  const end = timesIn(table, followUp, { ...ending, label: ending.unitLabel });
  const from = start === undefined ? undefined : timesIn(table, start, { ...ending, label: undefined });
  if (end.type === asOf.type) return elapsed(asOf, end);
  if (end.type === "instants" && from?.type === "instants") return elapsed(asOf, elapsed(from, end));
  if (end.type === "durations" && !from && asOfColumn !== undefined) return end;
  throw new InputError(
    `${quote(followUp)} and the visits are not on one clock, since only one of them holds dates. ${end.type === "instants" ? "Name the date of time 0 with --start" : "Give the date on which follow-up ended"}.`,
  );
}

/** `settleUnit` gives the follow-up the unit that the model counts in. */
export function atLandmark(
  timeline: Timeline,
  ending: Ending,
  isOneTable: boolean,
  settleUnit: (left: Durations) => Durations,
): Landmark {
  const { patients, visits, clock, unseen } = timeline;
  const asOf = timeline.asOf.values;
  const { target, followUp } = ending;
  const ends = isOneTable ? outcomeRows(timeline, ending) : undefined;
  const ofOutcome = [target, followUp].flatMap((name) =>
    ends && name !== undefined ? columnIn(visits, name) : [],
  );
  let table = ends
    ? withColumns(patients, takeRawRows({ ...visits, columns: ofOutcome }, ends.rows).columns)
    : patients;
  const left =
    followUp === undefined ? undefined : settleUnit(timeLeft(table, timeline, { ...ending, followUp }));
  if (left) {
    const cells = Array.from(left.values, (time) => (Number.isNaN(time) ? "" : time));
    table = withColumns(table, [{ name: left.name, cells, codes: range(cells.length), unit: left.unit }]);
  }
  const hasEnded = (row: number): boolean =>
    left ? left.values[row] <= 0 : ends?.isDated === true && clock.values[ends.rows[row]] <= asOf[row];
  const timed = indicesWhere(asOf.length, (row) => !Number.isNaN(asOf[row]));
  const kept = timed.filter((row) => !hasEnded(row));
  if (kept.length === 0)
    throw new InputError("No patient is still followed after --as-of. Choose an earlier one.");
  const exclusions = [
    { reason: "for having no visit by the moment of prediction", rows: unseen },
    { reason: "for having no moment of prediction", rows: asOf.length - timed.length },
    {
      reason: left
        ? "for having had the outcome, or left, by the moment of prediction"
        : "for having had the outcome by the moment of prediction, or none recorded after it",
      rows: timed.length - kept.length,
    },
  ];
  return { table: takeRawRows(table, kept), exclusions: exclusions.filter(({ rows }) => rows > 0) };
}
