// What a column is, judged on its name and cells and never on the outcome.
import { foldText, sumOf } from "@islet/core";
import { type Cleaning, type ParsedCells, rowsPerCell } from "../cells/clean.ts";
import { looksLikeDate, looksLikeSerialDate } from "../cells/dates.ts";
import type { RawColumn } from "../cells/raw-column.ts";

const TWO_NUMBERS = "two numbers in a cell: split it into two columns";
export type ColumnType =
  "number" | "category" | "date" | "row number" | "free text" | "empty" | typeof TWO_NUMBERS;

const PERSON = "patient|pat|pt|subject|subj|participant|person|respondent|case";
const RECORD = `${PERSON}|record|study|encounter|visit|admission|sample|row|serial|hospital|hosp|unit|chart|nhs|s|sl|sr`;
const IDENTIFIER = new RegExp(
  [
    String.raw`\b(id|uid|uuid|guid|identifier|mrn|urn|ssn)\b`,
    `^(u?(${RECORD}|p|e|r)id|seqn|chi|nhi|index|nr|#|rownames|unnamed \\d+|index level \\d+|(first |last |full |sur)?name)$`,
    `\\b(${RECORD}) ?(no|nr|nbr|num|number|#)$`,
    `^(${PERSON})( code| key| name)?$`,
  ].join("|"),
);

/** "patientID" and "Patient_id" as "patient id". */
function wordsOf(name: string): string {
  return foldText(name.replace(/([a-z])([A-Z])/g, "$1 $2"))
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

export function isNamedLikeIdentifier(name: string): boolean {
  return IDENTIFIER.test(wordsOf(name));
}

export function isNamedLikePatient(name: string): boolean {
  return isNamedLikeIdentifier(name) && new RegExp(`^u?(${PERSON}|mrn)( |id$|$)`).test(wordsOf(name));
}

/** Every whole number of a range once. From 0 or 1, or over many rows, no measurement does that. */
function isRowNumber(values: Float64Array, rows: number): boolean {
  if (values.length !== rows || rows < 10 || !values.every(Number.isInteger)) return false;
  const sorted = values.toSorted();
  const [least, greatest] = [sorted[0], sorted[rows - 1]];
  return (
    greatest - least === rows - 1 &&
    (least === 0 || least === 1 || rows >= 200) &&
    new Set(values).size === rows
  );
}

/** A diagnosis code such as V57 or E11.9. */
const CODE = /^\s*[a-z]\d+(\.\d+)?\s*$/i;
/** A number with a bound, a currency or a unit, such as <5 or 12 mg. */
const DRESSED_NUMBER = /^\s*[<>≤≥~=$€£]*\s*-?\d[\d.,]*\s*[^\d\s]*\s*$/;
/** With fewer distinct numbers than this, a column that also has words may be a scale, such as 0, 1, 2, "3+". */
const MEASUREMENT_VALUES = 10;

/** A spreadsheet's day numbers: by the column's name, or as many whole numbers that all fall from 2010 to 2032. */
function isSerialDate(name: string, numbers: Float64Array): boolean {
  if (/\b(date|dob)\b/.test(wordsOf(name))) return numbers.every(looksLikeSerialDate);
  return (
    numbers.length >= MEASUREMENT_VALUES &&
    numbers.every((value) => Number.isInteger(value) && value >= 40_179 && value <= 48_579)
  );
}

/** "number" may come with unreadable cells, which are then an error and never a category. */
export function columnType(
  raw: RawColumn,
  { values, unreadable }: ParsedCells,
  { isGap }: Cleaning,
): ColumnType {
  const numbers = values.includes(Number.NaN) ? values.filter((value) => !Number.isNaN(value)) : values;
  if (unreadable.length === 0) {
    if (numbers.length === 0) return "empty";
    if (isSerialDate(raw.name, numbers)) return "date";
    return isRowNumber(numbers, raw.codes.length) ? "row number" : "number";
  }

  const counts = rowsPerCell(raw);
  const rowsOf = (codes: readonly number[]): number => sumOf(codes.map((code) => counts[code]));
  const textsLike = (test: (text: string) => boolean): number[] =>
    unreadable.filter((code) => test(String(raw.cells[code])));
  const filled = sumOf(counts.filter((_, code) => !isGap(raw.cells[code])));
  if (rowsOf(textsLike(looksLikeDate)) > filled / 2) return "date";

  if (/^(\w+ )?(comments?|notes?|remarks?)$/.test(wordsOf(raw.name))) return "free text";
  // A spreadsheet shows 0.6 as 60%, so that these look alike.
  if (numbers.some((value) => value % 1 !== 0) && textsLike((text) => text.includes("%")).length > 0)
    return "number";

  const areCodes =
    unreadable.length > 1 && textsLike((text) => CODE.test(text)).length >= 0.9 * unreadable.length;
  const dressed = textsLike((text) => DRESSED_NUMBER.test(text));
  const numberRows = filled - rowsOf(unreadable);
  const isMeasurement =
    numbers.length + dressed.length >= MEASUREMENT_VALUES && numberRows + rowsOf(dressed) >= filled / 5;
  if (!areCodes && (isMeasurement || numberRows >= 0.9 * filled)) return "number";

  const distinct = numbers.length + new Set(unreadable.map((code) => foldText(String(raw.cells[code])))).size;
  const wordy = rowsOf(textsLike((text) => text.trim().split(/\s+/).length > 5)) > filled / 2;
  if (
    distinct > 3 * MEASUREMENT_VALUES &&
    rowsOf(textsLike((text) => /^\s*\d+ ?\/ ?\d+\s*$/.test(text))) > filled / 2
  )
    return TWO_NUMBERS;
  return distinct >= MEASUREMENT_VALUES && distinct > filled / (wordy ? 10 : 2) ? "free text" : "category";
}
