// Times of visits: numbers, hh:mm or dates, which keep their time of day.
import { take } from "@islet/numeric";
import { cleaningOf } from "../cells/cleaning-of.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { parseDateCells, parseNumberCells, toNumberColumn } from "../cells/number-cells.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { RawTable } from "../cells/raw-table.ts";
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

export function clockOf(
  raw: RawColumn,
  table: Omit<RawTable, "columns">,
  decimal: FileOptions["decimal"],
): Clock {
  const cleaning = cleaningOf(raw, table, decimal);
  const areDates = raw.cells.some(looksLikeDate);
  const cells = areDates ? parseDateCells(raw, cleaning) : parseNumberCells(raw, cleaning);
  if (cells.unreadable.length > 0)
    toNumberColumn(raw, cells, cleaning, { date: areDates, remedy: "choose another column" });
  const times = areDates
    ? cells.values.map((day, code) => day + shareOfDay(String(raw.cells[code])))
    : cells.values;
  return { times: take(times, raw.codes), areDates };
}
