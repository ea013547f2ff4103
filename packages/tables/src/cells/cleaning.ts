import { InputError } from "@islet/core";
import { quote } from "@islet/core/errors";
import { UNCOMPUTED } from "../formats/batch.ts";
import type { CellTest } from "./missing.ts";
import type { DecimalMark } from "./numbers.ts";
import type { RawColumn } from "./raw-column.ts";
import { ENCODING_REMEDY } from "./raw-table.ts";

/** How one column's cells are read. The one cleaning serves training and prediction alike. */
export interface Cleaning {
  readonly mark: DecimalMark;
  readonly isMissingCell: CellTest;
  readonly rowNumbers: ArrayLike<number>;
}

export function checkDecoded(text: string, place: () => string): void {
  if (text.includes("\ufffd")) throw new InputError(`${place()} has ${quote(text)}. ${ENCODING_REMEDY}`);
}

export function checkComputed({ name, cells, codes }: RawColumn, { rowNumbers }: Cleaning): void {
  const code = cells.indexOf(UNCOMPUTED);
  if (code < 0) return;
  throw new InputError(
    `Column ${quote(name)} has formulas that were saved with no result, from row ${rowNumbers[codes.indexOf(code)]}. ` +
      "Open the workbook in a spreadsheet program and save it, which computes them.",
  );
}
