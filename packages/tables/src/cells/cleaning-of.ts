import type { FileOptions } from "../options.ts";
import { DECIMAL_MARKS } from "../options.ts";
import type { Cleaning } from "./cleaning.ts";
import { decimalMarkFinder } from "./decimal-marks.ts";
import { missingTest } from "./missing.ts";
import type { RawColumn } from "./raw-column.ts";
import type { RawTable } from "./raw-table.ts";

/** For a column on its own. */
export function cleaningOf(
  raw: RawColumn,
  table: Omit<RawTable, "columns">,
  decimal: FileOptions["decimal"],
  codes: readonly string[] = [],
): Cleaning {
  const [mark] = decimalMarkFinder(decimal && DECIMAL_MARKS[decimal])({ ...table, columns: [raw] });
  return { mark, rowNumbers: table.rowNumbers, isMissingCell: missingTest(codes) };
}
