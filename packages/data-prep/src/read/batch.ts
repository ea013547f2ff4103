/** Text as it stands in the file, or a number from a format that has them. */
export type Cell = string | number;

/** Some consecutive rows of a table, none of them empty. */
export interface Batch {
  /** Cleaned column names. In formats with no header, a later batch may add some. */
  readonly names: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Each row's number as the user would count it in the file. */
  readonly rowNumbers: readonly number[];
  /** Whether the file is of a kind in which 1.234 could well mean 1234. */
  readonly favoursDecimalComma?: boolean;
}

export interface ReadOptions {
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** The encoding of text with no byte-order mark. The default is UTF-8. */
  readonly encoding?: string;
  /** Names that the header is expected to hold, which tell it from a title above it. */
  readonly expected?: readonly string[];
}

export const BATCH_ROWS = 4096;

/** A value from a typed format. */
export function toCell(value: unknown): Cell {
  if (typeof value === "string") return value;
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (value === null || value === undefined) return "";
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? "" : value.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
  if (typeof value !== "object") return String(value);
  return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? String(inner) : inner));
}

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" && cell.trim() === "";
}
