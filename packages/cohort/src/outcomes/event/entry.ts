// When each row came under observation.

import { InputError, quote } from "@islet/core/errors";
import { indicesWhere } from "@islet/numeric";
import { type Durations, elapsed, inUnit, type TimeReading } from "@islet/tables/time";
import type { Profile } from "../../profile.ts";
import { timesOf } from "../../side-columns.ts";
import { refuseRow } from "./follow-up.ts";

/** The follow-up as its column has it, and in the model's unit. */
interface Exits {
  readonly written: Durations;
  readonly converted: Durations;
}

function sinceStart(
  entry: Profile,
  start: Profile | undefined,
  { written }: Exits,
  reading: TimeReading,
): Durations {
  const times = timesOf(entry, reading);
  refuseRow(
    entry,
    times.values,
    Number.isNaN,
    `has no ${quote(entry.name)}, which even those observed from the start need`,
  );
  const from = start && timesOf(start, { ...reading, label: undefined });
  if (times.type === "instants") {
    if (from?.type === "instants") return elapsed(from, times);
    throw new InputError(
      `${quote(entry.name)} holds dates, and ${quote(written.name)} does not. Give \`entry\` as a length of time, or the follow-up as dates, with \`start\`.`,
    );
  }
  if (from?.type === "instants") return inUnit(times, "days");
  // They are on one clock, so the follow-up's unit is that of any column that states none.
  const stated = { ...times, unit: times.unit ?? written.unit };
  if (from) return elapsed({ ...from, unit: from.unit ?? stated.unit }, stated);
  refuseRow(
    entry,
    times.values,
    (time) => time < 0,
    `has a negative ${quote(entry.name)}, where 0 would mean observed from the start`,
  );
  return stated;
}

/** In the model's unit, and each before its exit. One who entered before `start` is observed from then. */
export function readEntries(
  entry: Profile,
  start: Profile | undefined,
  exits: Exits,
  reading: TimeReading,
): Float32Array {
  const { name, unit, values: ends } = exits.converted;
  const since = sinceStart(entry, start, exits, reading);
  const { values } = unit && exits.written.unit ? inUnit(since, unit) : since;
  const entries = Float32Array.from(values, (time) => Math.max(0, time));
  const empty = indicesWhere(entries.length, (row) => !(Math.fround(ends[row]) > entries[row]));
  if (empty.length === 0) return entries;
  const condition = [name, entry.name]
    .map((own) => (/^[a-z_]\w*$/i.test(own) ? own : `\`${own}\``))
    .join(" > ");
  throw new InputError(
    `Row ${entry.cleaning.rowNumbers[empty[0]]} has its ${quote(name)} at or before its ${quote(entry.name)}${empty.length > 1 ? `, as have ${empty.length - 1} more` : ""}, and so was never at risk. ` +
      `Both must be on one clock: \`followUp\` is when observation ended, and not how long it lasted. Mend such rows, or leave them out with \`where\` ${quote(condition)}.`,
  );
}
