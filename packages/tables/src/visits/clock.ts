// Times of visits: numbers, hh:mm or dates, which keep their time of day.
import { take } from "@islet/numeric";
import { cleaningOf } from "../cells/cleaning-of.ts";
import { looksLikeDate, NUMERIC_DATES } from "../cells/dates.ts";
import { parseDateCells, parseNumberCells, toNumberColumn } from "../cells/number-cells.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { RawTable } from "../cells/raw-table.ts";
import { MILLISECONDS_PER_DAY } from "../formats/batch.ts";
import type { FileOptions } from "../options.ts";

export interface Clock {
  /** For each row; NaN if it has none. Dates are in days. */
  readonly times: Float64Array;
  readonly areDates: boolean;
}

const TIME_OF_DAY = /[T ]+(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:([+-])(\d\d):?(\d\d)?)?/i;

function shareOfDay(text: string): number {
  const [, hours = 0, minutes = 0, seconds = 0, half, sign, zoneHours = 0, zoneMinutes = 0] =
    TIME_OF_DAY.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) + Number(zoneMinutes) / 60);
  return (hour - zone + Number(minutes) / 60 + Number(seconds) / 3600) / 24;
}

/** Such as 20240131. */
function areCompactDates(cells: RawColumn["cells"]): boolean {
  return cells.length > 0 && cells.every((cell) => Number.isFinite(NUMERIC_DATES.yyyymmdd(Number(cell))));
}

const dayOf = (year: number): number => Date.UTC(year, 0, 1) / MILLISECONDS_PER_DAY;
/** Day 0 in SAS and in Unix. */
const EPOCHS = [dayOf(1960), dayOf(1970)];
const DECADE = 3652;

/** Systems write an unknown date as 1900-01-01 or 9999-12-31, or as their day 0, which then lies long before all other dates. */
function withoutPlaceholders(days: Float64Array): Float64Array {
  const [least, greatest] = [dayOf(1901), dayOf(2900)];
  const isReal = (day: number): boolean => day >= least && day < greatest;
  const epochs = EPOCHS.filter((epoch) => {
    const others = days.filter((day) => isReal(day) && day !== epoch);
    return others.length > 0 && others.every((day) => day > epoch + DECADE);
  });
  return days.map((day) => (isReal(day) && !epochs.includes(day) ? day : Number.NaN));
}

/** A date with no time of day could be later than a timed moment on that day. */
export function isKnownBy(time: number, moment: number, areDates: boolean): boolean {
  return time <= moment && !(areDates && time < moment && time === Math.floor(moment));
}

export function clockOf(
  raw: RawColumn,
  table: Omit<RawTable, "columns">,
  decimal: FileOptions["decimal"],
): Clock {
  const cleaning = cleaningOf(raw, table, decimal);
  const areDates =
    raw.cells.some(looksLikeDate) ||
    areCompactDates(raw.cells.filter((cell) => !cleaning.isMissingCell(cell)));
  const cells = areDates ? parseDateCells(raw, cleaning) : parseNumberCells(raw, cleaning);
  if (cells.unreadable.length > 0)
    toNumberColumn(raw, cells, cleaning, { date: areDates, remedy: "choose another column" });
  const times = areDates
    ? withoutPlaceholders(cells.values).map((day, code) => day + shareOfDay(String(raw.cells[code])))
    : cells.values;
  return { times: take(times, raw.codes), areDates };
}
