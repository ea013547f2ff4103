import { InputError, quote } from "@islet/core/errors";
import { cleanText } from "@islet/core/schema";
import type { Cell } from "../formats/batch.ts";
import { DAY, dayjs, SERIAL_EPOCH } from "../time/calendar.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const WHOLE_DATE = String.raw`\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d?[-/. ]*${MONTH}[-/., ]*(?:\d{4}|\d\d)|${MONTH}\.? \d\d?,? \d{4}`;
const DATE = new RegExp(String.raw`^(${WHOLE_DATE})(?:[T ]+\d\d?:\d\d.*)?$`, "i");
const YEAR_AND_MONTH = new RegExp(
  String.raw`^((?:19|20)\d\d[-/](?:0[1-9]|1[0-2])|(?:0[1-9]|1[0-2])[-/](?:19|20)\d\d|${MONTH}[-/ ](?:\d{4}|\d\d))$`,
  "i",
);
/** After `partsOf`. A two-digit year is not read, since its century is a guess. */
const FORMATS = [
  "YYYY M D",
  "D M YYYY",
  "M D YYYY",
  "D MMM YYYY",
  "MMM D YYYY",
  "YYYY M",
  "M YYYY",
  "MMM YYYY",
];

export function looksLikeDate(cell: Cell): boolean {
  return typeof cell === "string" && DATE.test(cleanText(cell));
}

export function looksLikeMonth(text: string): boolean {
  return YEAR_AND_MONTH.test(cleanText(text));
}

const inCentury = (days: number): number => (days > -25_600 && days < 47_500 ? days : Number.NaN);

/** Ways to write a date as one number. Each gives days from 1970-01-01, or NaN outside 1900 to 2100. */
export const NUMERIC_DATES = {
  spreadsheet: (value: number): number => (value > 3650 ? inCentury(value - SERIAL_EPOCH) : Number.NaN),
  yyyymmdd: (value: number): number =>
    value > 19e6 && value < 21e6 ? dayjs.utc(String(value), "YYYYMMDD", true).valueOf() / DAY : Number.NaN,
  /** As pandas writes JSON. */
  milliseconds: (value: number): number =>
    Math.abs(value) > 1e10 || value % DAY === 0 ? inCentury(value / DAY) : Number.NaN,
  seconds: (value: number): number => (Math.abs(value) > 1e8 ? inCentury(value / 86_400) : Number.NaN),
};

/** With the part of a day. */
export function daysOfNumber(cell: Cell): number | undefined {
  if (cell === "" || Number.isNaN(Number(cell))) return undefined;
  return Object.values(NUMERIC_DATES)
    .map((read) => read(Number(cell)))
    .find(Number.isFinite);
}

/** "07-MARCH-2024 10:30" as "7 Mar 2024". */
function partsOf(text: string): string {
  const parts =
    (DATE.exec(cleanText(text)) ?? YEAR_AND_MONTH.exec(cleanText(text)))?.[1].match(/\d+|[a-z]+/gi) ?? [];
  const tidy = (part: string): string =>
    /\d/.test(part) ? String(Number(part)) : part[0].toUpperCase() + part.slice(1, 3).toLowerCase();
  return parts.map(tidy).join(" ");
}

/**
 * Each cell as whole days from 1970-01-01, or NaN. One spelling serves the column. `formats` holds those
 * that are still possible, and loses the ones that these cells rule out.
 */
export function parseDates(cells: readonly Cell[], name: string, formats: Set<string>): number[] {
  const dates = cells.map((cell) => partsOf(String(cell)));
  const read = (parts: string, format: string): number => dayjs.utc(parts, format, true).valueOf() / DAY;
  const readings = [...formats].map((format) => ({
    format,
    days: dates.map((parts) => (parts ? read(parts, format) : Number.NaN)),
  }));
  const successes = readings.map(({ days }) => days.filter(Number.isFinite).length);
  const best = readings.filter((_, at) => successes[at] === Math.max(...successes));
  formats.clear();
  for (const { format } of best) formats.add(format);

  const disputed = dates.findIndex((_, at) =>
    best.some(({ days }) => !Object.is(days[at], best[0].days[at])),
  );
  if (disputed >= 0) {
    throw new InputError(
      `${name.includes(String(cells[disputed])) ? "" : `Column ${quote(name)}: `}${quote(String(cells[disputed]))} could have its day or its month first. Write dates as 2024-01-31.`,
    );
  }
  return cells.map((cell, at) => Math.floor(daysOfNumber(cell) ?? best[0].days[at]));
}

export function dateFormats(): Set<string> {
  return new Set(FORMATS);
}
