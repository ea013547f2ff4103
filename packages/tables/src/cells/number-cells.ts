import { type NumberColumn, numberColumn } from "@islet/core";
import { ANSWERS, asking, countOf, InputError, listOf, quote } from "@islet/core/errors";
import { groupBy, sumOf, take } from "@islet/numeric";
import type { Cell } from "../formats/batch.ts";
import { type Cleaning, checkComputed } from "./cleaning.ts";
import { dateFormats, looksLikeDate, parseDates } from "./dates.ts";
import { isUsualMissing, saysUnknown } from "./missing.ts";
import { bareNumber, parseDuration, parseNumber, withoutLimit } from "./numbers.ts";
import { type RawColumn, rowsPerCell } from "./raw-column.ts";

/** What a column's cells are as numbers. */
export interface ParsedCells {
  /** NaN for a missing value, and for an unreadable cell. */
  readonly values: Float64Array;
  /** The cells that are neither numbers nor missing values. */
  readonly unreadable: readonly number[];
  /** How every cell is written, if not as a plain number. */
  readonly notation?: keyof typeof NOTATIONS;
}

function parsed(
  cells: readonly Cell[],
  { isMissingCell, mark }: Cleaning,
  parse: (cell: Cell, code: number) => number,
  bareIsFinal = false,
): ParsedCells {
  const values = new Float64Array(cells.length);
  const unreadable: number[] = [];
  for (let code = 0; code < cells.length; code++) {
    const text = cells[code];
    const bare = typeof text === "string" && mark === "." ? bareNumber(text) : Number.NaN;
    values[code] = bare;
    if (bareIsFinal && !Number.isNaN(bare)) continue;
    const cell = Number.isNaN(bare) ? text : bare;
    const isMissing = isMissingCell(cell);
    values[code] = isMissing ? Number.NaN : parse(cell, code);
    if (isMissing || Number.isFinite(Math.fround(values[code]))) continue;
    values[code] = Number.NaN;
    unreadable.push(code);
  }
  return { values, unreadable };
}

/** Each counts only in a column that is all written so. Among plain numbers, 45% could be 45 or 0.45. */
const NOTATIONS = {
  percent: {
    pattern: /%\s*$/,
    parse: (cell: Cell, { mark }: Cleaning) => parseNumber(String(cell).replace(/%\s*$/, ""), mark) / 100,
  },
  duration: { pattern: /^\s*(-?\d+ days?,? \+?)?-?\d+:\d\d/, parse: parseDuration },
};

export function parseNumberCells({ cells }: RawColumn, cleaning: Cleaning): ParsedCells {
  const notation = (["percent", "duration"] as const).find((name) =>
    cells.every(
      (cell) =>
        (typeof cell === "string" && NOTATIONS[name].pattern.test(cell)) || cleaning.isMissingCell(cell),
    ),
  );
  if (notation)
    return { ...parsed(cells, cleaning, (cell) => NOTATIONS[notation].parse(cell, cleaning)), notation };
  const bareIsFinal = cleaning.isMissingCell === isUsualMissing;
  return parsed(cells, cleaning, (cell) => parseNumber(cell, cleaning.mark), bareIsFinal);
}

/** Reads results such as <5 as their limits. `cells` itself is returned if there are none. */
export function withLimits(raw: RawColumn, cells: ParsedCells, cleaning: Cleaning): ParsedCells {
  const parse = cells.notation
    ? NOTATIONS[cells.notation].parse
    : (text: string) => parseNumber(text, cleaning.mark);
  const limits = cells.unreadable.map((code) => parse(withoutLimit(String(raw.cells[code])), cleaning));
  const isLimit = limits.map((limit) => Number.isFinite(Math.fround(limit)));
  if (!isLimit.includes(true)) return cells;
  const values = cells.values.slice();
  for (const [at, code] of cells.unreadable.entries()) if (isLimit[at]) values[code] = limits[at];
  return { ...cells, values, unreadable: cells.unreadable.filter((_, at) => !isLimit[at]) };
}

export function describeLimits(columns: Iterable<string>): string {
  return `In ${listOf(Array.from(columns, quote))}, a result written with < or > is read as its limit.`;
}

export function parseDateCells(
  { name, cells }: RawColumn,
  cleaning: Cleaning,
  formats = dateFormats(),
): ParsedCells {
  const days = parseDates(cells, name, formats);
  return parsed(cells, cleaning, (_, code) => days[code]);
}

export interface NumberReading {
  readonly zeroIsMissing?: boolean;
  readonly date?: boolean;
  /** What the user can do about an unreadable cell, beside mending it. */
  readonly remedy?: string;
}

function unreadableCells(
  raw: RawColumn,
  unreadable: readonly number[],
  { rowNumbers }: Cleaning,
  { date, remedy = "name them with `missing`" }: NumberReading,
): InputError {
  const counts = rowsPerCell(raw);
  const texts = [...groupBy(unreadable, (code) => String(raw.cells[code]))];
  const places = texts.slice(0, 5).map(([text, alike]) => {
    const more = sumOf(alike.map((code) => counts[code])) - 1;
    return `${quote(text)} in row ${rowNumbers[raw.codes.indexOf(alike[0])]}${more > 0 ? ` (and ${more} more)` : ""}`;
  });
  const others = texts.length > 5 ? ` and ${countOf(texts.length - 5, "other")}` : "";
  if (
    date &&
    unreadable.every((code) => looksLikeDate(raw.cells[code]) && !/\d{4}/.test(String(raw.cells[code])))
  )
    return new InputError(
      `Column ${quote(raw.name)} has years of two digits, such as ${places[0]}, whose century would be a guess. Export it with four.`,
    );
  const spellings = texts.map(([text]) => text);
  return asking(
    [raw.name],
    `Column ${quote(raw.name)} should hold ${date ? "dates such as 2024-01-31" : "numbers"}, but has ${listOf(places)}${others}. Mend those cells, or ${remedy}.`,
    texts.length > 5 ? [] : [ANSWERS.missing(raw.name, spellings)],
  );
}

export function refuseUnreadable(
  raw: RawColumn,
  { unreadable }: ParsedCells,
  cleaning: Cleaning,
  reading: NumberReading,
): void {
  if (unreadable.length === 0) return;
  checkComputed(raw, cleaning);
  throw unreadableCells(raw, unreadable, cleaning, reading);
}

/** Among numbers, a word such as "unknown" is a missing value. */
export function withoutUnknowns(raw: RawColumn, cells: ParsedCells): ParsedCells {
  return { ...cells, unreadable: cells.unreadable.filter((code) => !saysUnknown(raw.cells[code])) };
}

export function toNumberColumn(
  raw: RawColumn,
  cells: ParsedCells,
  cleaning: Cleaning,
  reading: NumberReading,
): NumberColumn {
  const { values } = cells;
  refuseUnreadable(raw, cells, cleaning, reading);
  const usable = reading.zeroIsMissing ? values.map((value) => (value === 0 ? Number.NaN : value)) : values;
  return numberColumn(raw.name, take(new Float32Array(usable), raw.codes));
}
