import { type Column, cellsOf, type Table, takeTableRows } from "@islet/core";
import { bitsOf, indicesWhere, take } from "@islet/numeric";

/** Any model, as its risks for a table of the user's columns. */
export type Predictor = (table: Table) => Promise<ArrayLike<number>>;

export interface ExplainOptions {
  readonly seed?: number;
  /** Hears the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

/** A column with these of its rows. */
export function columnAt(column: Column, rows: Int32Array): Column {
  return column.type === "number"
    ? { ...column, values: take(column.values, rows) }
    : { ...column, codes: take(column.codes, rows) };
}

/** A column's cells as bits, so that one loop copies numbers and codes, and a missing value equals a missing value. */
export function bitsOfColumn(column: Column): Int32Array {
  return bitsOf(cellsOf(column));
}

/** Above this share of changed rows, picking them out costs more than it saves. */
const FEW_CHANGED = 0.8;

/** The risks with one column replaced. A row that keeps its value, as most do in a yes/no column, keeps its `intact` risk. */
export async function risksWith(
  predict: Predictor,
  table: Table,
  intact: Float64Array,
  at: number,
  column: Column,
): Promise<Float64Array> {
  const [before, after] = [table.columns[at], column].map(bitsOfColumn);
  const changed = indicesWhere(table.rows, (row) => before[row] !== after[row]);
  const replaced = { ...table, columns: table.columns.with(at, column) };
  if (changed.length > FEW_CHANGED * table.rows) return new Float64Array(await predict(replaced));
  const risks = intact.slice();
  const fresh = changed.length > 0 ? await predict(takeTableRows(replaced, changed)) : [];
  for (let place = 0; place < changed.length; place++) risks[changed[place]] = fresh[place];
  return risks;
}
