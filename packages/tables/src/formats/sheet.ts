// A sheet's cells as its user sees them: dates, durations and padded numbers as text, and merged rows filled in.

import { type CellObject, SSF, type WorkSheet } from "@e965/xlsx";
import { SERIAL_EPOCH } from "../time/calendar.ts";
import { type Cell, dateCell, type Row, toCell, UNCOMPUTED } from "./batch.ts";
import { checkLimit } from "./limits.ts";

const DAYS_FROM_1900_TO_1904 = 1462;
/** A cell that is shown as hours, and holds more days than this, is a date after 1954. */
const MOST_DAYS = 20_000;
const SECONDS_PER_DAY = 86_400;

/** How a number is read under one display format. */
function numberReader(format: string, from1904: boolean): (value: number) => Cell {
  const [symbols] = format.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi, "").split(";");
  if (SSF.is_date(format)) {
    const epoch = SERIAL_EPOCH - (from1904 ? DAYS_FROM_1900_TO_1904 : 0);
    const asDate = (value: number): Cell => dateCell(Math.round((value - epoch) * SECONDS_PER_DAY) * 1000);
    if (/[dy]/i.test(symbols) || !/[hs]|\[m/i.test(symbols)) return asDate;
    const duration =
      !/h/i.test(symbols) && /s/i.test(symbols) ? "[m]:ss" : /s/i.test(symbols) ? "[h]:mm:ss" : "[h]:mm";
    // A format such as h:mm hides the date that a cell holds.
    return (value) =>
      value > MOST_DAYS
        ? asDate(value)
        : `${value < 0 ? "-" : ""}${SSF.format(duration, Math.round(Math.abs(value) * SECONDS_PER_DAY) / SECONDS_PER_DAY)}`;
  }
  if (/^[0 -]*00[0 -]*$/.test(symbols))
    return (value) => (Number.isInteger(value) ? SSF.format(format, value) : value);
  return (value) => value;
}

function cellReader(from1904: boolean): (cell: CellObject | undefined) => Cell {
  const readers = new Map<string, (value: number) => Cell>();
  return (cell) => {
    if (!cell) return "";
    if (cell.t === "z" || cell.v === undefined) return cell.f ? UNCOMPUTED : "";
    if (cell.t === "e") return "#N/A";
    if (typeof cell.v !== "number" || typeof cell.z !== "string" || Number.isNaN(cell.v))
      return toCell(cell.v);
    const reader = readers.get(cell.z) ?? numberReader(cell.z, from1904);
    readers.set(cell.z, reader);
    return reader(cell.v);
  };
}

export function rowsOfSheet(sheet: WorkSheet, from1904: boolean): Row[] {
  const cellOf = cellReader(from1904);
  const stored: (CellObject[] | undefined)[] = Array.from(sheet["!data"] ?? []);
  // Formatting alone can stretch a sheet far beyond its table.
  const lengths = stored.map(
    (row = []) => row.findLastIndex((cell) => cell && (cell.t !== "z" || cell.f)) + 1,
  );
  const width = lengths.reduce((most, length) => Math.max(most, length), 0);
  checkLimit("cells", width * lengths.filter(Boolean).length);
  const rows = stored.map((row = [], at) =>
    lengths[at] === 0 ? [] : Array.from({ length: width }, (_, column) => cellOf(row[column])),
  );
  // Only downwards: a heading that spans columns is the header's business.
  for (const { s: first, e: last } of sheet["!merges"] ?? []) {
    for (const row of rows.slice(first.r + 1, last.r + 1))
      if (first.c < row.length) row[first.c] = rows[first.r][first.c] ?? "";
  }
  return rows;
}

/** For each column, whether most of its numbers are shown as percentages. */
export function percentagesIn(sheet: WorkSheet): boolean[] {
  const leans: number[] = [];
  for (const row of sheet["!data"] ?? [])
    row?.forEach((cell, column) => {
      if (cell?.t === "n")
        leans[column] = (leans[column] ?? 0) + (/(?<!["\\])%/.test(String(cell.z)) ? 1 : -1);
    });
  return Array.from(leans, (lean) => lean > 0);
}
