import { cleanText, type Labels } from "@islet/core/schema";
import { DAY } from "../time/calendar.ts";
import { offsetText } from "../time/zones.ts";

/** Text as it stands in the file, or a number from a format that has them. */
export type Cell = string | number;
export type Row = readonly Cell[];

/** Some consecutive rows of a table, none of them empty. */
export interface Batch {
  /** Cleaned column names. In formats with no header, a later batch may add some. */
  readonly names: readonly string[];
  readonly rows: readonly Row[];
  /** Each row's number as the user would count it in the file. */
  readonly rowNumbers: readonly number[];
  /** Units and question texts from the header. */
  readonly labels?: Labels;
  /** For each column of a workbook, whether it shows its numbers as percentages. */
  readonly percentages?: readonly boolean[];
  /** Whether the file is of a kind in which 1.234 could well mean 1234. */
  readonly favoursDecimalComma?: boolean;
}

export interface ReadOptions {
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** True for a table of visits, whose sheet has an option of its own. */
  readonly areVisits?: boolean;
  /** The encoding of text with no byte-order mark. The default is UTF-8. */
  readonly encoding?: string;
  /** Names that the header is expected to hold, which tell it from a title above it. */
  readonly expected?: readonly string[];
  /** True if the rows will all be held in memory. */
  readonly whole?: boolean;
}

export const BATCH_ROWS = 4096;

/** Stands for a workbook's formula that was saved with no result. */
export const UNCOMPUTED = "#UNCOMPUTED!";

/** A clock's reading, counted from 1970, as 2024-01-31 or 2024-01-31T09:30:00. */
export function dateCell(milliseconds: number): string {
  return new Date(milliseconds).toJSON()?.replace(/(T00:00:00)?\.000Z$|Z$/, "") ?? "";
}

/** An instant as the clocks of its zone showed it, such as 2024-01-31T09:30:00+10:00. `offset` is in milliseconds. */
export function instantCell(instant: number, offset: number): string {
  return new Date(instant + offset).toJSON()?.replace(/(\.000)?Z$/, offsetText(offset)) ?? "";
}

/** As pandas writes it, such as "2 days 04:30:00". */
export function durationCell(milliseconds: number): string {
  const whole = Math.round(milliseconds);
  const days = Math.floor(whole / DAY);
  return `${days} days ${new Date(whole - days * DAY).toJSON().slice(11, whole % 1000 ? 23 : 19)}`;
}

/** A value from a typed format. */
export function toCell(value: unknown): Cell {
  if (typeof value === "string") return value;
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (value === null || value === undefined) return "";
  if (value instanceof Date) {
    // Parsing "2024-01-31" gives midnight in UTC. Any other date is meant in the local zone.
    return instantCell(
      value.getTime(),
      value.getTime() % DAY === 0 ? 0 : -60_000 * value.getTimezoneOffset(),
    );
  }
  if (typeof value !== "object") return String(value);
  return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? String(inner) : inner));
}

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" && cell.trim() === "";
}

/** Without padding, or quotes round the whole. */
export function unquoted(cell: Cell | undefined): string {
  return cleanText(String(cell ?? "")).replace(/^"(.*)"$/, "$1");
}
