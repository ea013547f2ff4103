// Each patient's moment of prediction: a time that the user typed, a column of them, or the first visit that meets a condition.
import { InputError, quote } from "@islet/core/errors";
import { range } from "@islet/numeric";
import { cleaningOf } from "../cells/cleaning.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { missingCodes } from "../cells/missing.ts";
import { columnFinder, columnIn, namesOf, positionsOf, type RawTable } from "../cells/raw-table.ts";
import { rowsWhere } from "../conditions/rows-where.ts";
import { nodesIn, parseCondition } from "../conditions/syntax.ts";
import type { FileOptions } from "../options.ts";
import { inUnitOf, readTimes, type TimeReading, typedTime } from "../time/read-times.ts";
import { type Times, takeTimes } from "../time/times.ts";

export interface Moments {
  /** One for each row of the table that holds the patients. */
  readonly times: Times;
  /** The column that holds them, if one does. */
  readonly column?: string;
  /** True for a date, or a condition on one. That says nothing of later patients. */
  readonly isOnCalendar: boolean;
}

export interface TimedVisits {
  readonly visits: RawTable;
  readonly clock: Times;
  visitsOf(row: number): Int32Array;
}

/** A column of times, in a table of patients or of visits. */
export function timesIn(table: RawTable, name: string, options: FileOptions & TimeReading): Times {
  const raw = columnIn(table, name);
  return readTimes(raw, cleaningOf(raw, table, options.decimal), {
    ...options,
    label: options.label ?? table.labels?.[raw.name]?.unit,
  });
}

export function isCondition(asOf: string): boolean {
  return /[=<>≤≥≠]|\b(in|between|is)\s|%in%|\(.+\)/i.test(asOf);
}

/** Numbers that are dates: years, a spreadsheet's days, and seconds from 1970. */
const CALENDARS = [
  [1900, 2100],
  [25_000, 60_000],
  [1e7, Infinity],
];

function isOnCalendar(text: string, clock: Times): boolean {
  const fits = ([least, greatest]: number[]): boolean =>
    [[Number(text)], clock.type === "durations" ? clock.values : []].every(
      (values) => !values.some((value) => value < least || value > greatest),
    );
  return looksLikeDate(text) || (Number(text) > 0 && CALENDARS.some(fits));
}

function firstVisitsMeeting(
  condition: string,
  { visits, clock, visitsOf }: TimedVisits,
  rows: number,
  options: FileOptions,
): Moments {
  const meets = new Uint8Array(clock.values.length);
  for (const row of rowsWhere(condition, visits, { ...options, missing: missingCodes([], []) }))
    meets[row] = 1;
  const firsts = range(rows).map((row) =>
    visitsOf(row).reduce(
      (first, visit) =>
        meets[visit] && clock.values[visit] < (clock.values[first] ?? Infinity) ? visit : first,
      -1,
    ),
  );
  return {
    times: takeTimes(clock, firsts),
    isOnCalendar: nodesIn(parseCondition(condition)).some(
      (node) => "text" in node && isOnCalendar(node.text, clock),
    ),
  };
}

export function momentsOf(
  asOf: string,
  holder: RawTable,
  timed: TimedVisits,
  options: FileOptions & TimeReading,
): Moments {
  const { clock } = timed;
  const [names, rows] = [namesOf(holder), holder.rowNumbers.length];
  const column: string | undefined = names[columnFinder(names)(asOf)];
  if (column !== undefined) return { times: timesIn(holder, column, options), column, isOnCalendar: false };
  if (isCondition(asOf)) return firstVisitsMeeting(asOf, timed, rows, options);
  const typed = typedTime(asOf, `\`asOf\` ${asOf}`, rows, options.timeZone);
  // A question about a bare number's unit is one about that of the visits.
  const name = typed?.type === "durations" && !typed.unit ? clock.name : typed?.name;
  if (typed && name)
    return { times: { ...inUnitOf(typed, clock), name }, isOnCalendar: isOnCalendar(asOf, clock) };
  if (!/^\s*-?\d/.test(asOf)) positionsOf([asOf], names);
  throw new InputError(`\`asOf\` ${quote(asOf)} is no time. Write it as 30, "30 days", 48:00 or 2024-01-31.`);
}
