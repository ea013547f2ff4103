import { read, type WorkBook } from "@e965/xlsx";
import { InputError } from "@islet/core";
import { asking, listOf, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { unzipSync } from "fflate";
import { type Batch, isBlank, type ReadOptions, type Row } from "./batch.ts";
import { gridBatches } from "./grid.ts";
import { checkLimit } from "./limits.ts";
import { rowsOfSheet } from "./sheet.ts";

/** This reads only the archive's directory. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      checkLimit("bytes in a file that is read whole", unpacked, "The unpacked workbook");
      return false;
    },
  });
}

function openWorkbook(bytes: Uint8Array): WorkBook {
  try {
    if (String.fromCharCode(bytes[0], bytes[1]) === "PK") checkUnpackedSize(bytes);
    return read(bytes, {
      dense: true,
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      /password|encrypt/i.test(String(error))
        ? "The workbook has a password. Save it with none."
        : "This is not a whole .xlsx, .xls or .ods workbook. Save it again or, if it is a zip archive, unpack it.",
    );
  }
}

function chosenRows(
  { SheetNames, Sheets, Workbook }: WorkBook,
  { sheet: wanted, areVisits }: ReadOptions,
): Row[] {
  const rowsOf = (name: string): Row[] => {
    if (!Sheets[name]) throw new InputError(`The sheet ${quote(name)} is damaged. Save the workbook again.`);
    return rowsOfSheet(Sheets[name], Workbook?.WBProps?.date1904 ?? false);
  };
  if (wanted !== undefined) {
    const name = SheetNames.find((own) => foldText(own) === foldText(wanted));
    if (name !== undefined) return rowsOf(name);
    throw new InputError(
      `There is no sheet ${quote(wanted)}. The sheets are ${listOf(SheetNames.map(quote))}.`,
    );
  }
  const visible = SheetNames.filter(
    (name, at) => !Workbook?.Sheets?.[at]?.Hidden && Sheets[name]?.["!type"] !== "chart",
  );
  const sheets = visible.map((name) => ({ name, rows: rowsOf(name) }));
  // A sheet of notes, one to a row, is not a table.
  const isWide = (row: Row): boolean => row.filter((cell) => !isBlank(cell)).length > 1;
  const tables = sheets.filter(({ rows }) => rows.filter(isWide).length > 1);
  if (tables.length <= 1) return (tables[0] ?? sheets[0])?.rows ?? [];
  throw asking(
    `Several sheets hold data: ${listOf(tables.map(({ name }) => quote(name)))}. Choose one with ${areVisits ? "--visits-sheet" : "--sheet"}.`,
    tables.map(({ name }) => ({ label: name, options: { [areVisits ? "visitsSheet" : "sheet"]: name } })),
  );
}

export function workbookBatches(bytes: Uint8Array, options: ReadOptions): AsyncGenerator<Batch> {
  return gridBatches([chosenRows(openWorkbook(bytes), options)], options.expected ?? []);
}
