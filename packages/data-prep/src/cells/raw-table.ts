import { foldText, InputError, joinArrays, listOf, quote, take } from "@islet/core";
import type { Batch, Cell } from "../read/batch.ts";
import { checkLimit } from "../read/limits.ts";

/** A column as the file has it. Each text is stored, and later parsed, once. */
export interface RawColumn {
  readonly name: string;
  /** Texts are distinct; numbers may repeat. Each belongs to some row. */
  readonly cells: readonly Cell[];
  /** Each row's position in `cells`. */
  readonly codes: Int32Array;
}

export interface RawTable {
  readonly columns: readonly RawColumn[];
  readonly rowNumbers: Int32Array;
  readonly favoursDecimalComma: boolean;
}

/** A column with more distinct cells than this is most likely a measurement, and not worth a dictionary. */
const DICTIONARY_CELLS = 2048;
/** A number whose text says nothing more: no leading zero, no lost digits, and no point that could mark thousands. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})$|^-?(?:0|[1-9]\d*)\.(?:\d{1,2}|\d{4,})$/;

interface ColumnBuilder {
  readonly cells: Cell[];
  readonly codeOf: Map<Cell, number>;
  readonly parts: Int32Array[];
}

function append({ cells, codeOf, parts }: ColumnBuilder, rows: Batch["rows"], column: number): void {
  const codes = new Int32Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    const cell = rows[row][column] ?? "";
    if (codeOf.size > DICTIONARY_CELLS && (typeof cell === "number" || PLAIN_NUMBER.test(cell))) {
      codes[row] = cells.push(Number(cell)) - 1;
      continue;
    }
    let code = codeOf.get(cell);
    if (code === undefined) {
      code = cells.push(cell) - 1;
      codeOf.set(cell, code);
    }
    codes[row] = code;
  }
  parts.push(codes);
}

function createBuilder(): ColumnBuilder {
  return { cells: [], codeOf: new Map(), parts: [] };
}

export function rawColumnOf({ names, rows }: Batch, column: number): RawColumn {
  const builder = createBuilder();
  append(builder, rows, column);
  return { name: names[column], cells: builder.cells, codes: builder.parts[0] };
}

export function noRows(): InputError {
  return new InputError("There are no rows of data. Check that the export finished.");
}

export async function collectBatches(batches: AsyncIterable<Batch> | Iterable<Batch>): Promise<RawTable> {
  const builders: ColumnBuilder[] = [];
  const rowNumbers: Int32Array[] = [];
  let last: Batch | undefined;
  let rows = 0;
  for await (const batch of batches) {
    while (builders.length < batch.names.length) {
      const builder = createBuilder();
      if (rows > 0) append(builder, Array(rows).fill([]), 0);
      builders.push(builder);
    }
    rows += batch.rows.length;
    checkLimit("rows", rows);
    checkLimit("cells", rows * builders.length);
    for (const [column, builder] of builders.entries()) append(builder, batch.rows, column);
    rowNumbers.push(Int32Array.from(batch.rowNumbers));
    last = batch;
  }
  if (!last || rows === 0) throw noRows();
  const { names, favoursDecimalComma = false } = last;
  const columns = builders.map(({ cells, parts }, at) => ({
    name: names[at],
    cells,
    codes: joinArrays(parts.splice(0)),
  }));
  return { columns, rowNumbers: joinArrays(rowNumbers), favoursDecimalComma };
}

export function takeRawRows(table: RawTable, rows: Int32Array): RawTable {
  const columns = table.columns.map((column) => {
    const cells: Cell[] = [];
    const renumbered = new Int32Array(column.cells.length).fill(-1);
    const codes = take(column.codes, rows).map((code) => {
      if (renumbered[code] < 0) renumbered[code] = cells.push(column.cells[code]) - 1;
      return renumbered[code];
    });
    return { name: column.name, cells, codes };
  });
  return { ...table, columns, rowNumbers: take(table.rowNumbers, rows) };
}

/** Returns a function that finds a column by its exact name, or else in any letter case; -1 if it is absent. */
function columnFinder(names: readonly string[]): (name: string) => number {
  const index = (keyOf: (name: string) => string): Map<string, number[]> => {
    const positions = new Map<string, number[]>();
    for (const [at, key] of names.map(keyOf).entries())
      positions.set(key, [...(positions.get(key) ?? []), at]);
    return positions;
  };
  const [exact, folded] = [index(String), index(foldText)];
  return (name) => {
    const found = exact.get(name) ?? folded.get(foldText(name)) ?? [-1];
    if (found.length === 1) return found[0];
    throw new InputError(
      `Columns ${found.map((at) => at + 1).join(" and ")} are both called ${quote(name)}. Rename one.`,
    );
  };
}

/** Where each wanted column is. It is an error if any is absent. */
export function positionsOf(wanted: readonly string[], names: readonly string[]): number[] {
  const positions = wanted.length > 0 ? wanted.map(columnFinder(names)) : [];
  const absent = wanted.filter((_, at) => positions[at] < 0);
  if (absent.length === 0) return positions;
  const garbled = names.some((name) => name.includes("\ufffd")) ? ` ${ENCODING_REMEDY}` : "";
  const present = listOf(names.filter((name) => name !== "").map(quote), 30);
  throw new InputError(
    `There is no column ${listOf(absent.map(quote))}. The columns are ${present}.${garbled}`,
  );
}

export const ENCODING_REMEDY =
  'The text is not UTF-8: save it as "CSV UTF-8", or add, say, --encoding windows-1252.';
