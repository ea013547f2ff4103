// The one cleaning of cells, for training and for prediction alike.
import {
  type CategoryColumn,
  cleanText,
  compareText,
  countOf,
  foldText,
  groupBy,
  InputError,
  listOf,
  type NumberColumn,
  numberColumn,
  quote,
  sumOf,
  take,
} from "@islet/core";
import type { Cell } from "../read/batch.ts";
import { dateFormats, parseDates } from "./dates.ts";
import { bareNumber, type DecimalMark, parseNumber } from "./numbers.ts";
import type { RawColumn } from "./raw-column.ts";
import { ENCODING_REMEDY } from "./raw-table.ts";
import { answersFor } from "./synonyms.ts";

/** "None" is not here: it is an answer. */
const USUAL_GAPS = ["", "?", ".", "na", "n/a", "n.a", "nan", "null", "<na>", "nat"];
const SPREADSHEET_ERRORS = ["#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"];

/** How one file's cells are read. */
export interface Cleaning {
  readonly mark: DecimalMark;
  readonly isGap: (cell: Cell) => boolean;
  readonly rowNumbers: ArrayLike<number>;
}

export function gapTest(missing: readonly string[]): (cell: Cell) => boolean {
  const texts = new Set([...USUAL_GAPS, ...SPREADSHEET_ERRORS, ...missing.map(foldText)]);
  const numbers = new Set(missing.map((text) => parseNumber(text, ".")).filter(Number.isFinite));
  return (cell) => {
    if (typeof cell === "number") return numbers.size > 0 && numbers.has(cell);
    const bare = bareNumber(cell);
    if (!Number.isNaN(bare)) return numbers.size > 0 && numbers.has(bare);
    // A code such as 999 may be written 999.0 or 999,0.
    if (/^ *-?\d+([.,]\d+)? *$/.test(cell))
      return numbers.size > 0 && numbers.has(Number(cell.replace(",", ".")));
    return texts.has(foldText(cell));
  };
}

export function rowsPerCell({ cells, codes }: RawColumn): Int32Array {
  const counts = new Int32Array(cells.length);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  return counts;
}

/** What a column's cells are as numbers. */
export interface ParsedCells {
  /** NaN for a gap, and for an unreadable cell. */
  readonly values: Float64Array;
  /** The cells that are neither numbers nor gaps. */
  readonly unreadable: readonly number[];
}

function parsed(
  cells: readonly Cell[],
  { isGap, mark }: Cleaning,
  parse: (cell: Cell, code: number) => number,
): ParsedCells {
  const values = new Float64Array(cells.length);
  const unreadable: number[] = [];
  for (let code = 0; code < cells.length; code++) {
    const text = cells[code];
    const bare = typeof text === "string" && mark === "." ? bareNumber(text) : Number.NaN;
    const cell = Number.isNaN(bare) ? text : bare;
    const gap = isGap(cell);
    values[code] = gap ? Number.NaN : parse(cell, code);
    if (gap || Number.isFinite(Math.fround(values[code]))) continue;
    values[code] = Number.NaN;
    unreadable.push(code);
  }
  return { values, unreadable };
}

export function parseNumberCells({ cells }: RawColumn, cleaning: Cleaning): ParsedCells {
  // A spreadsheet saves 0.45 as 45% in a column formatted so. Among bare numbers, its meaning is unclear.
  const percent = cells.every(
    (cell) => (typeof cell === "string" && /%\s*$/.test(cell)) || cleaning.isGap(cell),
  );
  return parsed(cells, cleaning, (cell) =>
    percent
      ? parseNumber(String(cell).replace(/%\s*$/, ""), cleaning.mark) / 100
      : parseNumber(cell, cleaning.mark),
  );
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
  readonly remedy: string;
}

function unreadableCells(
  raw: RawColumn,
  unreadable: readonly number[],
  { rowNumbers }: Cleaning,
  { date, remedy }: NumberReading,
): InputError {
  const counts = rowsPerCell(raw);
  const texts = [...groupBy(unreadable, (code) => String(raw.cells[code]))];
  const places = texts.slice(0, 5).map(([text, own]) => {
    const more = sumOf(own.map((code) => counts[code])) - 1;
    return `${quote(text)} in row ${rowNumbers[raw.codes.indexOf(own[0])]}${more > 0 ? ` (and ${more} more)` : ""}`;
  });
  const others = texts.length > 5 ? ` and ${countOf(texts.length - 5, "other")}` : "";
  const bound = texts.some(([text]) => /^\s*[<>≤≥]/.test(text))
    ? " A result beyond a limit is not a gap: write the limit in its place."
    : "";
  return new InputError(
    `Column ${quote(raw.name)} should hold ${date ? "dates such as 2024-01-31" : "numbers"}, but has ${listOf(places)}${others}. Mend those cells, or ${remedy}.${bound}`,
  );
}

export function toNumberColumn(
  raw: RawColumn,
  cells: ParsedCells,
  cleaning: Cleaning,
  reading: NumberReading,
): NumberColumn {
  const { name, codes } = raw;
  const { values } = cells;
  if (cells.unreadable.length > 0) throw unreadableCells(raw, cells.unreadable, cleaning, reading);
  const usable = reading.zeroIsMissing ? values.map((value) => (value === 0 ? Number.NaN : value)) : values;
  return numberColumn(name, take(new Float32Array(usable), codes));
}

function textOf(cell: Cell): string {
  return cleanText(String(cell)).replace(/^"(.*)"$/, "$1");
}

export function checkDecoded(text: string, place: () => string): void {
  if (text.includes("\ufffd")) throw new InputError(`${place()} has ${quote(text)}. ${ENCODING_REMEDY}`);
}

/** In AA, Aa and aa, the letter case is the value. */
const GENOTYPE = /^([a-z])\1$/i;

/** Returns what makes two texts of this column one category. */
function keyFunction(texts: readonly string[], mark: DecimalMark): (text: string) => string {
  if (texts.every((text) => GENOTYPE.test(text)) && new Set(texts.map(foldText)).size === 1) return String;
  // 1 and 1.0 are one code, but 008 is not 8, and long ones lose digits as numbers.
  const isPlain = (text: string): boolean =>
    text.length < 16 && !/^0\d/.test(text) && !Number.isNaN(parseNumber(text, mark));
  if (texts.every(isPlain)) return (text) => String(parseNumber(text, mark));
  const answerOf = answersFor(texts);
  // No folded text starts with a space.
  return (text) => (answerOf(text) < 0 ? foldText(text) : ` ${answerOf(text)}`);
}

function recode(
  { name, codes }: RawColumn,
  levels: readonly string[],
  levelOfCell: readonly number[],
): CategoryColumn {
  return { type: "category", name, source: name, levels, codes: take(new Int32Array(levelOfCell), codes) };
}

/** Joins the spellings of each category under its commonest. */
export function toCategoryColumn(raw: RawColumn, { isGap, mark }: Cleaning): CategoryColumn {
  const texts = raw.cells.map((cell) => (isGap(cell) ? "" : textOf(cell)));
  const keyOf = keyFunction(
    texts.filter((text) => text !== ""),
    mark,
  );
  const counts = rowsPerCell(raw);
  const levelOfKey = new Map<string, number>();
  const commonest: number[] = [];
  const levelOfCell = texts.map((text, code) => {
    if (text === "") return -1;
    const key = keyOf(text);
    const level = levelOfKey.get(key) ?? commonest.push(code) - 1;
    levelOfKey.set(key, level);
    const rival = commonest[level];
    if (rival !== code && (counts[code] - counts[rival] || compareText(texts[rival], text)) > 0)
      commonest[level] = code;
    return level;
  });
  return recode(
    raw,
    commonest.map((code) => texts[code]),
    levelOfCell,
  );
}

/** Returns a function that finds the listed spelling of a text, if it has one. */
export function categoryMatcher(
  categories: readonly string[],
  mark: DecimalMark,
): (text: string) => string | undefined {
  const exact = new Set(categories);
  const byFold = new Map(categories.map((category) => [foldText(category), category]));
  const byValue = new Map(categories.map((category) => [Number(category.replace(",", ".")), category]));
  byValue.delete(Number.NaN);
  for (const [value, word] of ["false", "true"].entries())
    if (byFold.has(word) && !byValue.has(value)) byValue.set(value, byFold.get(word) as string);
  const answerOf = answersFor(categories);
  const byAnswer = new Map(categories.map((category) => [answerOf(category), category]));
  byAnswer.delete(-1);
  return (text) =>
    exact.has(text)
      ? text
      : (byFold.get(foldText(text)) ?? byValue.get(parseNumber(text, mark)) ?? byAnswer.get(answerOf(text)));
}

/** Spells each cell as a model's schema does. A category that the schema does not list keeps its own text. */
export function toKnownCategories(
  raw: RawColumn,
  { isGap, mark }: Cleaning,
  categories: readonly string[],
): CategoryColumn {
  const match = categoryMatcher(categories, mark);
  const levels = raw.cells.map((cell) => match(textOf(cell)) ?? textOf(cell));
  return recode(
    raw,
    levels,
    raw.cells.map((cell, code) => (isGap(cell) ? -1 : code)),
  );
}
