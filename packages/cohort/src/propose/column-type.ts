// What a column's cells are, judged on that column alone.
import { foldText } from "@islet/core/schema";
import { sumOf } from "@islet/numeric";
import { looksLikeDate, looksLikeMonth, withoutLimit } from "@islet/tables/cells";
import type { Profile } from "../profile.ts";
import { areDates, codeEvidence } from "./coded-numbers.ts";

const TWO_NUMBERS = "two numbers in a cell: split it into two columns";
/** A "padded number" could be a measurement or a code. */
export type ColumnType =
  "number" | "padded number" | "category" | "date" | "free text" | "empty" | typeof TWO_NUMBERS;

/** A diagnosis code such as V57 or E11.9. */
const CODE = /^\s*[a-z]\d+(\.\d+)?\s*$/i;
/** A number with a bound, a currency or a unit, such as <5 or 12 mg. */
const DRESSED_NUMBER = /^\s*[<>≤≥~=$€£]*\s*-?\d[\d.,]*\s*[^\d\s]*\s*$/;
/** With fewer distinct numbers than this, a column that also has words may be a scale, such as 0, 1, 2, "3+". */
const MEASUREMENT_VALUES = 10;

type Cells = Omit<Profile, "type" | "category">;

function isMostlyDistinct(distinct: number, filled: number): boolean {
  return distinct >= MEASUREMENT_VALUES && distinct > filled / 2;
}

function typeOfNumbers({ raw, cells, tally, hint }: Cells): ColumnType {
  if (tally.rows === 0) return "empty";
  // Titres such as 1:40 are not durations.
  if (cells.notation === "duration")
    return raw.cells.every((cell) => !/\d:/.test(`${cell}`) || /^\s*1:\d\d\s*$/.test(`${cell}`)) &&
      tally.values.length < MEASUREMENT_VALUES
      ? "category"
      : "number";
  if (areDates(tally, hint)) return "date";
  const evidence = codeEvidence(raw, tally);
  if (evidence !== "code") return evidence ? "padded number" : "number";
  return isMostlyDistinct(raw.cells.length, tally.rows) ? "free text" : "category";
}

/** "number" may come with unreadable cells, which are then limits, codes or an error, and never a category. */
export function columnType(column: Cells): ColumnType {
  const { raw, cells, tally, hint, rowsPerCell } = column;
  const { unreadable } = cells;
  if (unreadable.length === 0) return typeOfNumbers(column);

  const rowsOf = (codes: readonly number[]): number => sumOf(codes.map((code) => rowsPerCell[code]));
  const textsLike = (test: (text: string) => boolean): number[] =>
    unreadable.filter((code) => test(String(raw.cells[code])));
  const filled = tally.rows + rowsOf(unreadable);
  if (rowsOf(textsLike(looksLikeDate)) > filled / 2) return "date";
  // A few, such as 2009-10, may be spans of years.
  if (textsLike(looksLikeMonth).length > Math.max(6, 0.9 * raw.cells.length - 2)) return "date";
  if (hint === "comment") return "free text";
  // A spreadsheet shows 0.6 as 60%, so that these look alike.
  if (tally.values.some((value) => value % 1 !== 0) && textsLike((text) => text.includes("%")).length > 0)
    return "number";

  const areCodes =
    unreadable.length > 1 && textsLike((text) => CODE.test(text)).length >= 0.9 * unreadable.length;
  const dressed = textsLike((text) => DRESSED_NUMBER.test(text));
  const hasManyValues = tally.values.length + dressed.length >= MEASUREMENT_VALUES;
  const isScale = !hasManyValues && textsLike((text) => withoutLimit(text) === text).length === 0;
  const isMeasurement = hasManyValues && tally.rows + rowsOf(dressed) >= filled / 5;
  if (!areCodes && !isScale && (isMeasurement || tally.rows >= 0.9 * filled))
    return tally.rows > 0 && codeEvidence(raw, tally) === "code" ? typeOfNumbers(column) : "number";

  const distinct =
    tally.values.length + new Set(unreadable.map((code) => foldText(String(raw.cells[code])))).size;
  const wordy = rowsOf(textsLike((text) => text.trim().split(/\s+/).length > 5)) > filled / 2;
  if (
    distinct > 3 * MEASUREMENT_VALUES &&
    rowsOf(textsLike((text) => /^\s*\d+ ?\/ ?\d+\s*$/.test(text))) > filled / 2
  )
    return TWO_NUMBERS;
  return isMostlyDistinct(distinct, wordy ? filled / 5 : filled) ? "free text" : "category";
}
