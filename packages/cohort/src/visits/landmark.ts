// Outcomes as they stand at the moment of prediction. Only those who are still at risk then are kept, and the clock starts there.

import { InputError } from "@islet/core/errors";
import { indicesWhere, take } from "@islet/numeric";
import type { RawColumn, RawTable } from "@islet/tables/cells";
import { cleaningOf, codesOf, missingCodes, namesOf, positionsOf, takeRawRows } from "@islet/tables/cells";
import { columnIn, type Timeline } from "@islet/tables/visits";
import type { Exclusion } from "../apply/labelled-table.ts";
import { causesOf } from "../outcomes/classes.ts";
import type { AtRisk, CellReading, OutcomeReader } from "../outcomes/reader.ts";
import { profileOf } from "../profile.ts";

export interface Landmark extends Pick<AtRisk, "table" | "reader"> {
  readonly exclusions: readonly Exclusion[];
}

export function withColumns(table: RawTable, changed: readonly RawColumn[]): RawTable {
  return {
    ...table,
    columns: table.columns.map((column) => changed.find(({ name }) => name === column.name) ?? column),
  };
}

/** Why each row's record ended, or -1 where it has no status. */
export function causesIn(
  table: RawTable,
  { columns: [target], label }: Pick<OutcomeReader, "columns" | "label">,
  { missing, decimal }: CellReading,
): Int8Array {
  const [at] = positionsOf([target], namesOf(table));
  const raw = table.columns[at];
  const profile = profileOf(
    raw,
    cleaningOf(raw, table, decimal, codesOf(missingCodes(missing, namesOf(table)), at)),
  );
  const { rows: labelled, labels, competing } = label(profile);
  const causes = new Int8Array(table.rowNumbers.length).fill(-1);
  const ofLabelled = causesOf(
    {
      ...profile,
      category: () => ({ ...profile.category(), codes: take(profile.category().codes, labelled) }),
    },
    labels,
    competing,
  );
  for (const [place, row] of labelled.entries()) causes[row] = ofLabelled[place];
  return causes;
}

/** In a single table: for each patient, the first row on which follow-up ends with an event, or else the last with a status. */
function outcomeRows(
  { visits, patients, visitsOf, clock }: Timeline,
  reader: OutcomeReader,
  reading: CellReading,
): { rows: Int32Array; isDated: boolean } {
  const causes = causesIn(visits, reader, reading);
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

export function atLandmark(
  timeline: Timeline,
  outcome: OutcomeReader,
  reading: CellReading,
  isOneTable: boolean,
): Landmark {
  const { patients, visits, clock, unseen } = timeline;
  const asOf = timeline.asOf.values;
  const ends = isOneTable ? outcomeRows(timeline, outcome, reading) : undefined;
  const ofOutcome =
    ends &&
    takeRawRows({ ...visits, columns: outcome.ending.map((name) => columnIn(visits, name)) }, ends.rows);
  const { table, reader, hasEnded, reason } = outcome.atLandmark(
    withColumns(patients, ofOutcome?.columns ?? []),
    timeline,
    reading,
    (row) => ends?.isDated === true && clock.values[ends.rows[row]] <= asOf[row],
  );
  const timed = indicesWhere(asOf.length, (row) => !Number.isNaN(asOf[row]));
  const kept = timed.filter((row) => !hasEnded(row));
  if (kept.length === 0)
    throw new InputError("No patient is still followed after `asOf`. Choose an earlier one.");
  const exclusions = [
    { reason: "for having no visit by the moment of prediction", rows: unseen },
    { reason: "for having no moment of prediction", rows: asOf.length - timed.length },
    { reason, rows: timed.length - kept.length },
  ];
  return { table: takeRawRows(table, kept), reader, exclusions: exclusions.filter(({ rows }) => rows > 0) };
}
