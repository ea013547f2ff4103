// From rows of cells as a spreadsheet shows them, with titles and empty rows, to named columns.

import { countOf, InputError, quote } from "@islet/core/errors";
import { foldText } from "@islet/core/schema";
import { type Batch, isBlank, type Row } from "./batch.ts";
import { findHeader, type Header } from "./header.ts";
import { checkLimit } from "./limits.ts";

/** The header is looked for in this many rows. */
export const HEAD_ROWS = 50;

/** A block of text holds only a few rows of a wide table, and each batch has a cost for every column. */
const LEAST_BATCH_ROWS = 128;

/** R writes no name for its first column, so that every row has one cell more than the header. */
function hasRowNames(header: Row, below: readonly Row[]): boolean {
  const rows = below.filter((row) => !row.every(isBlank));
  return (
    rows.every((row) => row.length === header.length + 1) &&
    rows.some((row) => !isBlank(row[header.length])) &&
    new Set(rows.map(([first]) => first)).size === rows.length
  );
}

function checkWidth(row: Row, rowNumber: number, names: readonly string[]): void {
  const surplus = row.slice(names.length).some((cell) => !isBlank(cell));
  if (!surplus && names.slice(row.length).every((name) => name === "")) return;
  const remedy = surplus
    ? "Put quotes round any cell that holds the separator"
    : "Fill in its separators, or delete it if it is not a patient";
  throw new InputError(
    `Row ${rowNumber} has ${countOf(row.length, "cell")}, but the header has ${names.length}. ${remedy}.`,
  );
}

const SUMMARY =
  /^(grand )?(totals?|sum|mean|average|median|summe|gesamt|mittelwert|durchschnitt|moyenne|somme|totale|totaal|promedio|média|gemiddelde|合计|平均):?$/;

/** A last row headed "Total", in a column where no other row is. */
function checkTotals({ rows, rowNumbers }: Batch): void {
  const last = rows.at(-1) ?? [];
  const column = last.findIndex((cell) => !isBlank(cell));
  const label = foldText(String(last[column]));
  if (!SUMMARY.test(label)) return;
  if (rows.filter((row) => foldText(String(row[column])) === label).length > 1) return;
  throw new InputError(
    `Row ${rowNumbers.at(-1)}, ${quote(String(last[column]))}, is a summary and not a patient. Delete it.`,
  );
}

function headerIn(block: readonly Row[], expected: readonly string[]): Header | undefined {
  const firstFilled = block.findIndex((row) => !row.every(isBlank));
  if (firstFilled < 0) return undefined;
  const head = block.slice(firstFilled, firstFilled + HEAD_ROWS);
  checkLimit("columns", Math.max(...head.map((row) => row.length)));
  const header = findHeader(head, expected);
  const end = firstFilled + header.end;
  if (hasRowNames(header.names, block.slice(end, end + 4 * HEAD_ROWS))) header.names.unshift("");
  return { ...header, end };
}

/** The first block must hold `HEAD_ROWS` rows, or all that there are. */
export async function* gridBatches(
  blocks: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
  expected: readonly string[],
): AsyncGenerator<Batch> {
  let header: Header | undefined;
  let rowsBefore = 0;
  let held: Batch | undefined;
  let emptyRows = 0;
  let lastEmptyRows = 0;
  for await (const block of blocks) {
    const isFirst = !header;
    header ??= headerIn(block, expected);
    const names = header?.names;
    const rows: Row[] = [];
    const rowNumbers: number[] = [];
    for (let at = isFirst ? (header?.end ?? 0) : 0; at < block.length; at++) {
      const row = block[at];
      if (!names || row.every(isBlank)) {
        checkLimit("rows", ++emptyRows);
        lastEmptyRows++;
        continue;
      }
      if (row.length !== names.length) checkWidth(row, rowsBefore + at + 1, names);
      // In a table of one column, an empty row above a filled one is a missing value.
      for (; names.length === 1 && lastEmptyRows > 0; lastEmptyRows--) {
        rows.push([""]);
        rowNumbers.push(rowsBefore + at + 1 - lastEmptyRows);
      }
      rows.push(row);
      rowNumbers.push(rowsBefore + at + 1);
    }
    rowsBefore += block.length;
    if (!names) lastEmptyRows = 0;
    if (!names || (held && rows.length === 0)) continue;
    // One batch is held back, to know which is the last.
    if (held && held.rows.length >= LEAST_BATCH_ROWS) {
      yield held;
      held = undefined;
    }
    held = {
      names,
      labels: header?.labels,
      rows: held?.rows.concat(rows) ?? rows,
      rowNumbers: held?.rowNumbers.concat(rowNumbers) ?? rowNumbers,
    };
  }
  if (!held) return;
  checkTotals(held);
  yield held;
}
