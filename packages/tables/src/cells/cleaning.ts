import { asking, InputError, quote } from "@islet/core/errors";
import { UNCOMPUTED } from "../formats/batch.ts";
import { DECIMAL_MARKS, type FileOptions } from "../options.ts";
import { decimalMarkFinder } from "./decimal-marks.ts";
import { type CellTest, missingTest } from "./missing.ts";
import type { DecimalMark } from "./numbers.ts";
import type { RawColumn } from "./raw-column.ts";
import { ENCODING_REMEDY, type RawTable } from "./raw-table.ts";

const ENCODINGS = Object.entries({
  "a Western European language": "windows-1252",
  "a Central European language": "windows-1250",
  Cyrillic: "windows-1251",
  Chinese: "gbk",
  Japanese: "shift_jis",
});

/** How one column's cells are read. The one cleaning serves training and prediction alike. */
export interface Cleaning {
  readonly mark: DecimalMark;
  readonly isMissingCell: CellTest;
  readonly rowNumbers: ArrayLike<number>;
}

/** For a column that is read alone. */
export function cleaningOf(
  raw: RawColumn,
  table: Omit<RawTable, "columns">,
  decimal: FileOptions["decimal"],
  codes: readonly string[] = [],
): Cleaning {
  const [mark] = decimalMarkFinder(decimal && DECIMAL_MARKS[decimal])({ ...table, columns: [raw] });
  return { mark, rowNumbers: table.rowNumbers, isMissingCell: missingTest(codes) };
}

export function checkDecoded(text: string, place: () => string): void {
  if (text.includes("\ufffd"))
    throw asking(
      [],
      `${place()} has ${quote(text)}. ${ENCODING_REMEDY}`,
      ENCODINGS.map(([label, encoding]) => ({ text: `It is in ${label}`, change: { encoding } })),
    );
}

export function checkComputed({ name, cells, codes }: RawColumn, { rowNumbers }: Cleaning): void {
  const code = cells.indexOf(UNCOMPUTED);
  if (code < 0) return;
  throw new InputError(
    `Column ${quote(name)} has formulas that were saved with no result, from row ${rowNumbers[codes.indexOf(code)]}. ` +
      "Open the workbook in a spreadsheet program and save it, which computes them.",
  );
}
