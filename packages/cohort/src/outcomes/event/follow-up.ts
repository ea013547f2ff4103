// Follow-up times, and the reasons that they ended.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere } from "@islet/numeric";
import type { RawTable } from "@islet/tables/cells";
import { suspectsIn } from "@islet/tables/codes";
import {
  askForUnit,
  type Durations,
  elapsed,
  inUnit,
  type TimeReading,
  type Times,
  unitSpelled,
} from "@islet/tables/time";
import { type Timeline, timesIn } from "@islet/tables/visits";
import type { Profile } from "../../profile.ts";
import { timesOf } from "../../side-columns.ts";
import type { CellReading } from "../reader.ts";

export function refuseRow(
  profile: Profile,
  values: Float64Array,
  test: (value: number, row: number) => boolean,
  fault: string,
): void {
  const row = values.findIndex(test);
  if (row >= 0)
    throw new InputError(`Row ${profile.cleaning.rowNumbers[row]} ${fault}. Mend it, or leave the row out.`);
}

/** `start` makes both columns dates, or times on one clock. */
export function readFollowUpTimes(
  end: Profile,
  start: Profile | undefined,
  reading: TimeReading,
  closed: (ends: Times) => Times,
): Durations {
  const [ends, starts] = [end, ...(start ? [start] : [])].map((profile) => {
    const times = profile === end ? closed(timesOf(end, reading)) : timesOf(profile, reading);
    const blanks = indicesWhere(times.values.length, (row) => Number.isNaN(times.values[row]));
    if (blanks.length > 0)
      throw new InputError(
        `Row ${profile.cleaning.rowNumbers[blanks[0]]} has no ${quote(profile.name)}${times.type === "instants" ? ", or a placeholder such as 9999-12-31" : ""}${blanks.length > 1 ? `, nor have ${blanks.length - 1} more` : ""}. ` +
          "Every row needs one: for the censored, follow-up ends when they were last known to be free of the outcome.",
      );
    return times;
  });
  if (start && starts.type !== ends.type)
    throw new InputError(
      `${quote(start.name)} and ${quote(end.name)} must both hold dates, or both numbers.`,
    );
  // They are on one clock, so a unit that either states is that of both.
  const [unit] = [ends, starts].flatMap(
    (times) => (times?.type === "durations" && !times.isMixed && times.unit) || [],
  );
  const stated = (times: Times): Times =>
    times.type === "durations" ? { ...times, unit: times.unit ?? unit } : times;
  const times = start ? elapsed(stated(starts), stated(ends)) : ends;
  if (times.type === "instants")
    throw new InputError(
      `${quote(end.name)} holds dates. Name the column of the dates on which follow-up began with \`start\`.`,
    );
  refuseRow(
    end,
    times.values,
    (time) => time < 0,
    start
      ? `has its ${quote(end.name)} before its ${quote(start.name)}`
      : `has a negative ${quote(end.name)}`,
  );
  const codes = start ? [] : suspectsIn(end.tally).sure.filter((code) => code >= 999);
  refuseRow(
    end,
    times.values,
    (time) => codes.includes(time),
    `has a ${quote(end.name)} of ${codes.join(" or ")}, which looks like a code for a missing value`,
  );
  return times;
}

/** New patients' follow-up, as a saved model counts it. `trained` is the model's word for its unit. */
export function inTrainedUnit(times: Durations, trained: string | undefined): Durations {
  const unit = unitSpelled(trained);
  if (!unit && times.isMixed)
    throw askForUnit(
      times.name,
      `${quote(times.name)} holds lengths of time, and the model was never told what its own follow-up counts.`,
    );
  return unit ? inUnit(times, unit) : times;
}

/** Each patient's time from the moment of prediction to the end of follow-up. */
export function timeLeft(
  table: RawTable,
  { asOf, asOfColumn }: Timeline,
  followUp: string,
  start: string | undefined,
  reading: CellReading & TimeReading,
  closed: (ends: Times) => Times,
): Durations {
  const end = closed(timesIn(table, followUp, { ...reading, label: reading.unitOf?.(followUp) }));
  const from = start === undefined ? undefined : timesIn(table, start, reading);
  if (end.type === asOf.type) return elapsed(asOf, end);
  if (end.type === "instants" && from?.type === "instants") return elapsed(asOf, elapsed(from, end));
  if (end.type === "durations" && !from && asOfColumn !== undefined) return end;
  throw new InputError(
    `${quote(followUp)} and the visits are not on one clock, since only one of them holds dates. ${end.type === "instants" ? "Name the date of time 0 with `start`" : "Give the date on which follow-up ended"}.`,
  );
}
