import { InputError, listOf, quote } from "@islet/core/errors";
import { foldText, type Labels } from "@islet/core/schema";
import { groupBy, joinArrays, take } from "@islet/numeric";
import type { Batch, Cell } from "../formats/batch.ts";
import { checkLimit } from "../formats/limits.ts";
import { ColumnBuilder, type RawColumn } from "./raw-column.ts";

export interface RawTable {
  readonly columns: readonly RawColumn[];
  readonly rowNumbers: Int32Array;
  readonly favoursDecimalComma: boolean;
  readonly labels?: Labels;
}

export function rawColumnOf({ names, rows }: Batch, column: number): RawColumn {
  const builder = new ColumnBuilder();
  builder.append(rows, column);
  return builder.finish(names[column]);
}

/** With no dictionary, which costs more than it saves where every cell should be a number. Cells may then repeat. */
export function plainColumnOf({ names, rows }: Batch, column: number, codes: Int32Array): RawColumn {
  return { name: names[column], cells: rows.map((row) => row[column] ?? ""), codes };
}

export function namesOf({ columns }: RawTable): string[] {
  return columns.map(({ name }) => name);
}

export function noRows(): InputError {
  return new InputError("There are no rows of data. Check that the export finished.");
}

/** The columns that `asWritten` names keep the spelling of every number. */
export async function collectBatches(
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  asWritten: readonly string[] = [],
): Promise<RawTable> {
  const exact = new Set(asWritten.map(foldText));
  const builders: ColumnBuilder[] = [];
  const rowNumbers: Int32Array[] = [];
  let last: Batch = { names: [], rows: [], rowNumbers: [] };
  let rows = 0;
  for await (const batch of batches) {
    while (builders.length < batch.names.length) {
      const builder = new ColumnBuilder();
      if (rows > 0) builder.append(Array(rows).fill([]), 0);
      builders.push(builder);
    }
    rows += batch.rows.length;
    checkLimit("rows", rows);
    checkLimit("cells", rows * builders.length);
    for (const [column, builder] of builders.entries())
      builder.append(batch.rows, column, exact.size > 0 && exact.has(foldText(batch.names[column])));
    rowNumbers.push(new Int32Array(batch.rowNumbers));
    last = batch;
  }
  const { names, labels, percentages, favoursDecimalComma = false } = last;
  const columns = builders.map((builder, at) => ({
    ...builder.finish(names[at]),
    ...(percentages?.[at] && { unit: "%" }),
  }));
  return { columns, rowNumbers: joinArrays([new Int32Array(), ...rowNumbers]), favoursDecimalComma, labels };
}

export function takeRawRows(table: RawTable, rows: Int32Array): RawTable {
  const columns = table.columns.map((column) => {
    const cells: Cell[] = [];
    const renumbered = new Int32Array(column.cells.length).fill(-1);
    const codes = take(column.codes, rows);
    for (let row = 0; row < codes.length; row++) {
      if (renumbered[codes[row]] < 0) renumbered[codes[row]] = cells.push(column.cells[codes[row]]) - 1;
      codes[row] = renumbered[codes[row]];
    }
    return { ...column, cells, codes };
  });
  return { ...table, columns, rowNumbers: take(table.rowNumbers, rows) };
}

/** Returns a function that finds a column by its exact name, or else in any letter case; -1 if it is absent. */
export function columnFinder(names: readonly string[]): (name: string) => number {
  const index = (keyOf: (name: string) => string): Map<string, number[]> =>
    groupBy(names.keys(), (at) => keyOf(names[at]));
  const exact = index(String);
  let folded: typeof exact | undefined;
  return (name) => {
    if (!exact.has(name)) folded ??= index(foldText);
    const found = exact.get(name) ?? folded?.get(foldText(name)) ?? [-1];
    if (found.length === 1) return found[0];
    throw new InputError(
      `Columns ${found.map((at) => at + 1).join(" and ")} are both called ${quote(name)}. Rename one.`,
    );
  };
}

/** The columns that the file gave this one name, and that now have their numbers after it. */
export function namesakesOf(name: string, names: readonly string[]): number[] {
  const found = [...names.keys()].filter(
    (at) => foldText(names[at].replace(/ \(\d+\)$/, "")) === foldText(name),
  );
  return found.length > 1 ? found : [];
}

/** Where each wanted column is. It is an error if any is absent. */
export function positionsOf(wanted: readonly string[], names: readonly string[]): number[] {
  const positions = wanted.length > 0 ? wanted.map(columnFinder(names)) : [];
  const absent = wanted.filter((_, at) => positions[at] < 0);
  if (absent.length === 0) return positions;
  for (const name of absent) {
    const namesakes = namesakesOf(name, names);
    if (namesakes.length === 0) continue;
    throw new InputError(
      `Columns ${namesakes.map((at) => at + 1).join(" and ")} are ${namesakes.length > 2 ? "all" : "both"} called ${quote(name)}. ` +
        `Rename one, or name it as ${namesakes.map((at) => quote(names[at])).join(" or ")}.`,
    );
  }
  const garbled = names.some((name) => name.includes("\ufffd")) ? ` ${ENCODING_REMEDY}` : "";
  const present = listOf(names.filter((name) => name !== "").map(quote), 30);
  const near = names.filter((name) =>
    absent.some((start) => start !== "" && foldText(name).startsWith(foldText(start))),
  );
  const hint = near.length === 1 ? ` Did you mean ${quote(near[0])}?` : "";
  throw new InputError(
    `There is no column ${listOf(absent.map(quote))}.${hint} The columns are ${present || "unnamed"}.${garbled}`,
  );
}

export function columnIn(table: RawTable, name: string): RawColumn {
  return table.columns[positionsOf([name], namesOf(table))[0]];
}

export const ENCODING_REMEDY =
  'The text is not UTF-8: save it as "CSV UTF-8", or add, say, `encoding` windows-1252.';
