// Rows that each hold a part of a patient's follow-up become one row for each patient.

import { take } from "@islet/numeric";
import { takeRawRows } from "@islet/tables/cells";
import type { Joining } from "../outcomes/reader.ts";
import { type Profile, profileOf } from "../profile.ts";
import type { LabelledTable } from "./labelled-table.ts";

export function withRowsJoined(
  table: LabelledTable,
  { firsts, lasts, ending, reading }: Joining,
): LabelledTable {
  const rowNumbers = take(table.rowNumbers, firsts);
  function joined(profile: Profile): Profile {
    const { raw, cleaning, type } = profile;
    const { columns } = takeRawRows(
      { columns: [raw], favoursDecimalComma: false, rowNumbers: table.rowNumbers },
      ending.includes(profile) ? lasts : firsts,
    );
    return profileOf(columns[0], { ...cleaning, rowNumbers }, type === "category" ? type : undefined);
  }
  const reason = "as rows of their own, since each was joined to the patient's first as one follow-up";
  return {
    ...table,
    profiles: table.profiles.map(joined),
    rowNumbers,
    labels: take(table.labels, lasts),
    readings: [...table.readings, reading],
    exclusions: [...table.exclusions, { reason, rows: table.labels.length - firsts.length }],
  };
}
