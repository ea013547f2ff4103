// What a column is within a condition. Its type comes from all its cells, and a literal then takes that type.

import type { CategoryColumn } from "@islet/core";
import { cleanText } from "@islet/core/schema";
import { take } from "@islet/numeric";
import { toCategoryColumn } from "../cells/category-cells.ts";
import type { Cleaning } from "../cells/cleaning.ts";
import { looksLikeDate } from "../cells/dates.ts";
import { parseNumberCells, refuseUnreadable, withLimits, withoutUnknowns } from "../cells/number-cells.ts";
import { paddingIn } from "../cells/numbers.ts";
import { type RawColumn, rowsPerCell } from "../cells/raw-column.ts";
import { suspectsIn } from "../codes/suspects.ts";
import { tallyOf } from "../codes/tally.ts";
import { readInstants } from "../time/read-instants.ts";
import { holdsDates, statedUnit, type TimeReading, writtenDurations } from "../time/read-times.ts";
import type { Durations, Instants } from "../time/times.ts";

/** For each row; NaN is missing. A number with a unit is a length of time. */
export interface Numbers extends Omit<Durations, "type"> {
  readonly type: "numbers";
  /** Where a cell is a limit such as <5: the least and the greatest that each row could be. */
  readonly bounds?: readonly [Float64Array, Float64Array];
  /** True for shares that are shown as percentages. */
  readonly isPercent?: boolean;
  /** True if the unit is only a word of the column's name, or an option's. */
  readonly isPlain?: boolean;
  /** True after arithmetic, whose rounding must not decide a comparison. */
  readonly isComputed?: boolean;
  /** For the difference of two dates: the earlier and the later. */
  readonly between?: readonly [Instants, Instants];
  /** For a column: its cells as they are written. */
  readonly written?: Texts;
}

export interface Texts {
  readonly type: "texts";
  readonly name: string;
  readonly raw: RawColumn;
  readonly cleaning: Cleaning;
  /** True for codes such as 0389, which are only ever equal to the same spelling. */
  readonly areCodes: boolean;
  /** With the spellings of each category joined. */
  category(): CategoryColumn;
  /** Says why these are not numbers. */
  refuse(): void;
}

export type Value = Numbers | Instants | Texts;

export interface ColumnReading extends TimeReading {
  readonly isCategorical: boolean;
  readonly isNumeric: boolean;
}

/** Single precision turns 5.7 into 5.699999809265137, and files keep that. */
function asWritten(value: number): number {
  const single = Math.fround(value);
  if (Number.isInteger(value) || !(Math.abs(single - value) <= 1e-14 * Math.abs(value))) return value;
  if (Number(value.toPrecision(12)) === value) return value;
  return (
    [6, 7, 8, 9]
      .map((digits) => Number(single.toPrecision(digits)))
      .find((short) => Math.fround(short) === single) ?? value
  );
}

/** "<5" lies from 0 to just under 5, and "90+" from 90 up. */
function boundsOf(text: string, limit: number): [number, number] {
  const hair = /[=≤≥+]/.test(text) ? 0 : 1e-9 * (Math.abs(limit) || 1);
  return /[<＜≤]/.test(text) ? [limit > 0 ? 0 : -Infinity, limit - hair] : [limit + hair, Infinity];
}

export function valueOfColumn(raw: RawColumn, cleaning: Cleaning, reading: ColumnReading): Value {
  const { name, cells, codes } = raw;
  const { isCategorical, isNumeric } = reading;
  const hasDates =
    cells.filter(looksLikeDate).length > cells.filter((cell) => !cleaning.isMissingCell(cell)).length / 2;
  if (hasDates && !isCategorical) return readInstants(raw, cleaning, reading.timeZone);

  const plain = parseNumberCells(raw, cleaning);
  const parsed = withoutUnknowns(raw, withLimits(raw, plain, cleaning));
  const written: Texts = {
    type: "texts",
    name,
    raw,
    cleaning,
    areCodes: !isNumeric && paddingIn(cells) === "ragged",
    category: () => toCategoryColumn(raw, cleaning),
    refuse: () => refuseUnreadable(raw, parsed, cleaning, { remedy: "compare it with text in quotes" }),
  };
  const unit = statedUnit(raw, reading);
  const durations = !isCategorical && writtenDurations(raw, cleaning, unit);
  if (durations) return { ...durations, type: "numbers", written };
  if (written.areCodes || parsed.unreadable.length > 0) return written;

  const { sure = [] } = isNumeric || isCategorical ? {} : suspectsIn(tallyOf(plain.values, rowsPerCell(raw)));
  const values = parsed.values.map((value) => (sure.includes(value) ? Number.NaN : asWritten(value)));
  const limits = plain.unreadable.filter((code) => !Number.isNaN(values[code]));
  const endOf = (end: number): Float64Array => {
    const ends = values.slice();
    for (const code of limits) ends[code] = boundsOf(cleanText(String(cells[code])), values[code])[end];
    return take(ends, codes);
  };
  return {
    type: "numbers",
    name,
    values: take(values, codes),
    bounds: limits.length > 0 ? [endOf(0), endOf(1)] : undefined,
    unit,
    isPlain: true,
    isPercent: parsed.notation === "percent" || raw.unit === "%",
    isComputed: parsed.notation === "percent",
    written,
  };
}

/** Numbers such as 20240131 are dates when they meet one. */
export function asDates(value: Value, reading: TimeReading): Value {
  const written = value.type === "numbers" ? value.written : undefined;
  return written && holdsDates(written.raw, written.cleaning)
    ? readInstants(written.raw, written.cleaning, reading.timeZone)
    : value;
}
