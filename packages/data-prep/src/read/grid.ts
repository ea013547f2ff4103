// From rows of cells as a spreadsheet shows them, with titles and gaps, to named columns.
import { cleanText, countOf, foldText, InputError, quote } from "@islet/core";
import { type Batch, type Cell, isBlank } from "./batch.ts";
import { checkLimit } from "./limits.ts";

/** The header is looked for in this many rows. */
export const HEAD_ROWS = 50;

/** A block of text holds only a few rows of a wide table, and each batch has a cost for every column. */
const LEAST_BATCH_ROWS = 128;

type Row = readonly Cell[];

export function nameOf(cell: Cell): string {
  return cleanText(String(cell)).replace(/^"(.*)"$/, "$1");
}

/** Returns a test of whether a row holds any of these names. */
export function expectedNameTest(expected: readonly string[]): (row: Row) => boolean {
  const names = new Set(expected.map(foldText));
  return (row) => row.some((cell) => names.has(foldText(nameOf(cell))));
}

/** The first row that is about as full as any, preferring one with an expected name; -1 if all are empty. */
function findHeader(head: readonly Row[], expected: readonly string[]): number {
  const filled = head.map((row) => row.filter((cell) => !isBlank(cell)).length);
  const isFull = (at: number): boolean => filled[at] > Math.max(...filled) / 2;
  const isNamed = expectedNameTest(expected);
  const named = head.findIndex((row, at) => isFull(at) && isNamed(row));
  return named >= 0 ? named : head.findIndex((_, at) => isFull(at));
}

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

/** A last row headed "Total", in a column where no other row is. */
function checkTotals({ rows, rowNumbers }: Batch): void {
  const last = rows.at(-1) ?? [];
  const column = last.findIndex((cell) => !isBlank(cell));
  const label = foldText(String(last[column]));
  if (!/^(grand )?(totals?|sum|mean|average):?$/.test(label)) return;
  if (rows.filter((row) => foldText(String(row[column])) === label).length > 1) return;
  throw new InputError(
    `Row ${rowNumbers.at(-1)}, ${quote(String(last[column]))}, is a summary and not a patient. Delete it.`,
  );
}

/** The first block must hold `HEAD_ROWS` rows, or all that there are. */
export async function* gridBatches(
  blocks: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
  expected: readonly string[],
): AsyncGenerator<Batch> {
  let names: string[] | undefined;
  let rowsBefore = 0;
  let held: Batch | undefined;
  let emptyRows = 0;
  for await (const block of blocks) {
    let start = 0;
    if (!names) {
      const firstFilled = block.findIndex((row) => !row.every(isBlank));
      if (firstFilled >= 0) {
        const head = block.slice(firstFilled, firstFilled + HEAD_ROWS);
        checkLimit("columns", Math.max(...head.map((row) => row.length)));
        start = firstFilled + findHeader(head, expected) + 1;
        names = block[start - 1].map(nameOf);
        if (hasRowNames(names, block.slice(start, start + 4 * HEAD_ROWS))) names.unshift("");
      }
    }
    const rows: Row[] = [];
    const rowNumbers: number[] = [];
    for (let at = start; at < block.length; at++) {
      const row = block[at];
      if (!names || row.every(isBlank)) {
        checkLimit("rows", ++emptyRows);
        continue;
      }
      if (row.length !== names.length) checkWidth(row, rowsBefore + at + 1, names);
      rows.push(row);
      rowNumbers.push(rowsBefore + at + 1);
    }
    rowsBefore += block.length;
    if (!names || (held && rows.length === 0)) continue;
    // One batch is held back, to know which is the last.
    if (held && held.rows.length >= LEAST_BATCH_ROWS) {
      yield held;
      held = undefined;
    }
    held = {
      names,
      rows: held?.rows.concat(rows) ?? rows,
      rowNumbers: held?.rowNumbers.concat(rowNumbers) ?? rowNumbers,
    };
  }
  if (!held) return;
  checkTotals(held);
  yield held;
}
