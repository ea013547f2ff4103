import { read, set_cptable, type WorkBook } from "@e965/xlsx";
import { asking, InputError, listOf, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { unzipSync } from "fflate";
import { decodedWhole } from "#platform";
import { type Batch, isBlank, type ReadOptions, type Row } from "./batch.ts";
import { gridBatches } from "./grid.ts";
import { checkLimit } from "./limits.ts";
import { percentagesIn, rowsOfSheet } from "./sheet.ts";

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

/** Workbooks from before 1997 hold text in a code page. SheetJS decodes it with whatever it is given. */
function decodeCodePages(encoding: string | undefined): void {
  const unicode: Record<number, string> = { 1200: "utf-16le", 65001: "utf-8" };
  const others: Record<number, string> = {
    932: "shift_jis",
    936: "gbk",
    949: "euc-kr",
    950: "big5",
    10000: "macintosh",
    28591: "latin1",
  };
  const decode = (page: number, bytes: Iterable<number>): string =>
    decodedWhole(Uint8Array.from(bytes), unicode[page] ?? encoding ?? others[page] ?? `windows-${page}`);
  set_cptable({ utils: { decode } });
}

function openWorkbook(bytes: Uint8Array, encoding: string | undefined): WorkBook {
  decodeCodePages(encoding);
  // Some systems save a table of HTML or XML as .xls.
  const text =
    encoding !== undefined &&
    /^\s*</.test(String.fromCharCode(...bytes.subarray(0, 64))) &&
    decodedWhole(bytes, encoding);
  try {
    if (String.fromCharCode(bytes[0], bytes[1]) === "PK") checkUnpackedSize(bytes);
    return read(text || bytes, {
      type: text ? "string" : "array",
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

function chosenSheet(
  { SheetNames, Sheets, Workbook }: WorkBook,
  { sheet: wanted, areVisits }: ReadOptions,
): { name: string; rows: Row[] } | undefined {
  const rowsOf = (name: string): Row[] => {
    if (!Sheets[name]) throw new InputError(`The sheet ${quote(name)} is damaged. Save the workbook again.`);
    return rowsOfSheet(Sheets[name], Workbook?.WBProps?.date1904 ?? false);
  };
  if (wanted !== undefined) {
    const name = SheetNames.find((sheet) => foldText(sheet) === foldText(wanted));
    if (name !== undefined) return { name, rows: rowsOf(name) };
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
  if (tables.length <= 1) return tables[0] ?? sheets[0];
  throw asking(
    [],
    `Several sheets hold data: ${listOf(tables.map(({ name }) => quote(name)))}. Choose one with ${areVisits ? "`visitsSheet`" : "`sheet`"}.`,
    tables.map(({ name }) => ({ text: name, change: { [areVisits ? "visitsSheet" : "sheet"]: name } })),
  );
}

export async function* workbookBatches(bytes: Uint8Array, options: ReadOptions): AsyncGenerator<Batch> {
  const book = openWorkbook(bytes, options.encoding);
  const sheet = chosenSheet(book, options);
  if (!sheet) return;
  const percentages = percentagesIn(book.Sheets[sheet.name]);
  for await (const batch of gridBatches([sheet.rows], options.expected ?? []))
    yield { ...batch, percentages };
}
