import { InputError } from "@islet/core";
import { cleanText, foldText } from "@islet/core/schema";
import { BATCH_ROWS, type Batch, type Cell, toCell } from "./batch.ts";
import { distinctNames } from "./header.ts";
import { checkLimit } from "./limits.ts";

/** Rows that are objects. A key that a row lacks is a missing value, and one that a later row spells in another case is the same. */
export async function* recordBatches(
  blocks: AsyncIterable<Iterable<unknown>> | Iterable<Iterable<unknown>>,
): AsyncGenerator<Batch> {
  const positions = new Map<string, number>();
  const keys: string[] = [];
  const firstByFold = new Map<string, number>();
  function place(key: string, record: object): number {
    const twin = firstByFold.get(foldText(key));
    if (twin !== undefined && !Object.hasOwn(record, keys[twin])) return twin;
    checkLimit("columns", keys.push(key));
    firstByFold.set(foldText(key), twin ?? keys.length - 1);
    positions.set(key, keys.length - 1);
    return keys.length - 1;
  }

  let rows: Cell[][] = [];
  let rowsBefore = 0;
  function finish(): Batch {
    const names = keys.map(cleanText);
    const batch = { names, rows, rowNumbers: rows.map((_, at) => rowsBefore + at + 1) };
    rowsBefore += rows.length;
    rows = [];
    return batch;
  }

  for await (const block of blocks) {
    for (const record of block) {
      if (typeof record !== "object" || record === null || Array.isArray(record)) {
        throw new InputError(
          `Row ${rowsBefore + rows.length + 1} is not an object. Give each patient as { "column": value }.`,
        );
      }
      const row: Cell[] = [];
      for (const key of Object.keys(record)) {
        const cell = toCell((record as Record<string, unknown>)[key]);
        if (typeof cell === "string") checkLimit("characters in a cell", cell.length);
        row[positions.get(key) ?? place(key, record)] = cell;
      }
      if (rows.push(row) === BATCH_ROWS) yield finish();
    }
  }
  if (rows.length > 0) yield finish();
}

/** The part of an arquero table that Islet uses. */
export interface ArqueroTable {
  columnNames(): string[];
  array(name: string): ArrayLike<unknown>;
}

export function* columnBatches(
  names: readonly string[],
  columns: readonly ArrayLike<unknown>[],
): Generator<Batch> {
  checkLimit("columns", names.length);
  const cleanNames = distinctNames(names.map(cleanText));
  const total = columns[0]?.length ?? 0;
  for (let start = 0; start < total; start += BATCH_ROWS) {
    const rowNumbers = Array.from({ length: Math.min(BATCH_ROWS, total - start) }, (_, at) => start + at + 1);
    const rows = rowNumbers.map((rowNumber) => columns.map((values) => toCell(values[rowNumber - 1])));
    yield { names: cleanNames, rows, rowNumbers };
  }
}
