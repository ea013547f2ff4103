import { foldText, InputError, listOf, quote } from "@islet/core";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { type Batch, type Cell, isBlank, type ReadOptions, toCell } from "./batch.ts";
import { gridBatches } from "./grid.ts";
import { checkLimit } from "./limits.ts";

interface Sheet {
  readonly name: string;
  readonly rows: Cell[][];
}

async function sheetsOf(bytes: Buffer): Promise<Sheet[]> {
  try {
    let unpacked = 0;
    // This reads only the archive's directory.
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        checkLimit("bytes in a file that is read whole", unpacked, "The unpacked workbook");
        return false;
      },
    });
    const sheets = await readWorkbook(bytes);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(toCell)) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "This is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it again as .xlsx.",
    );
  }
}

function chooseSheet(sheets: readonly Sheet[], wanted: string | undefined): Sheet | undefined {
  const namesOf = (some: readonly Sheet[]): string => listOf(some.map(({ name }) => quote(name)));
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => foldText(name) === foldText(wanted));
    if (!sheet)
      throw new InputError(`There is no sheet ${quote(wanted)}. The sheets are ${namesOf(sheets)}.`);
    return sheet;
  }
  // A sheet of notes, one to a row, is not a table.
  const isWide = (row: readonly Cell[]): boolean => row.filter((cell) => !isBlank(cell)).length > 1;
  const tables = sheets.filter(({ rows }) => rows.filter(isWide).length > 1);
  if (tables.length > 1)
    throw new InputError(`Several sheets hold data: ${namesOf(tables)}. Choose one with --sheet.`);
  return tables[0] ?? sheets[0];
}

export async function* workbookBatches(
  bytes: Buffer,
  { sheet, expected = [] }: ReadOptions,
): AsyncGenerator<Batch> {
  yield* gridBatches([chooseSheet(await sheetsOf(bytes), sheet)?.rows ?? []], expected);
}
