import { presentCount, sumOf, take } from "@islet/numeric";

interface ColumnBase {
  readonly name: string;
  /** The user's column that this one was made from. */
  readonly source: string;
}

/** One variable's results. Those of history `h` lie from `starts[h]` to `starts[h + 1]`, in any order. */
export interface Histories {
  readonly starts: Int32Array;
  /** Counted from the moment of prediction, and so never above 0. */
  readonly times: Float32Array;
  readonly values: Float32Array;
}

/** A series, as training has it. */
export interface RowSeries {
  /** Its name among the visits. A variable of text has a series for each of its commoner values. */
  readonly variable: string;
  /** One history for each row. */
  readonly histories: Histories;
  /** About how many steps in time a fit should make of it, beside its summaries. It is 0 where no model reads them. */
  readonly steps: number;
}

export interface NumberColumn extends ColumnBase {
  readonly type: "number";
  /** NaN is missing. Single precision, as in the saved model, so that both see the same values. */
  readonly values: Float32Array;
  /** True for a category's code or indicator, which has no values in between. */
  readonly discrete?: boolean;
  /** For a column made from a series of visits: the summary that it is, or the step in time that it belongs to. */
  readonly summary?: string;
  readonly step?: number;
  /** Makes this column a series. `values` are then the latest, which is all that is seen by whatever knows nothing of series. */
  readonly series?: RowSeries;
  /** For a series as a saved model takes it. Each of `values` is then the position of a history in this. */
  readonly histories?: Histories;
}

export interface CategoryColumn extends ColumnBase {
  readonly type: "category";
  /** May hold levels that no row has, in any order: a fit must go by the text of those that occur. */
  readonly levels: readonly string[];
  /** Positions in `levels`; -1 is missing. */
  readonly codes: Int32Array;
}

export type Column = NumberColumn | CategoryColumn;

/** Predictors only. Fitted steps know columns by position. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
}

export function numberColumn(name: string, values: ArrayLike<number>): NumberColumn {
  const floats = values instanceof Float32Array ? values : new Float32Array(values);
  return { type: "number", name, source: name, values: floats };
}

/** Empty text is missing. */
export function categoryColumn(name: string, texts: readonly string[]): CategoryColumn {
  const levels = [...new Set(texts)].filter((text) => text !== "");
  const positions = new Map(levels.map((level, position) => [level, position]));
  const codes = Int32Array.from(texts, (text) => positions.get(text) ?? -1);
  return { type: "category", name, source: name, levels, codes };
}

export function textsOf({ levels, codes }: CategoryColumn): string[] {
  return Array.from(codes, (code) => levels[code] ?? "");
}

/** The rows' total weight at each level, and last that of the rows with none. */
export function levelWeights({ levels, codes }: CategoryColumn, weights: Float64Array): Float64Array {
  const totals = new Float64Array(levels.length + 1);
  for (let row = 0; row < codes.length; row++)
    totals[codes[row] < 0 ? levels.length : codes[row]] += weights[row];
  return totals;
}

/** The number of rows at each level. */
export function levelCounts({ levels, codes }: CategoryColumn): Int32Array {
  const counts = new Int32Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return counts;
}

/** What a column stores for each row: values or codes. */
export function cellsOf(column: Column): Float32Array | Int32Array {
  return column.type === "number" ? column.values : column.codes;
}

function takeHistories({ starts, times, values }: Histories, rows: Int32Array): Histories {
  const newStarts = new Int32Array(rows.length + 1);
  for (let at = 0; at < rows.length; at++)
    newStarts[at + 1] = newStarts[at] + starts[rows[at] + 1] - starts[rows[at]];
  const results = new Int32Array(newStarts[rows.length]);
  for (let at = 0, to = 0; at < rows.length; at++)
    for (let from = starts[rows[at]]; from < starts[rows[at] + 1]; from++) results[to++] = from;
  return { starts: newStarts, times: take(times, results), values: take(values, results) };
}

/** Up to this, one allocation for all columns costs less than one for each. */
const SHORT_ROWS = 4096;

export function takeTableRows(table: Table, rows: Int32Array): Table {
  const shared = rows.length <= SHORT_ROWS ? new Float32Array(table.columns.length * rows.length) : undefined;
  const columns = table.columns.map((column, at) =>
    column.type === "number"
      ? {
          ...column,
          values: take(column.values, rows, shared?.subarray(at * rows.length, (at + 1) * rows.length)),
          ...(column.series && {
            series: { ...column.series, histories: takeHistories(column.series.histories, rows) },
          }),
        }
      : { ...column, codes: take(column.codes, rows) },
  );
  return { rows: rows.length, columns };
}

/** The values of each column of a table that holds only numbers. */
export function numbersOf(table: Table): Float32Array[] {
  return table.columns.map((column) => (column as NumberColumn).values);
}

/** With `counts`, each row is so many. */
export function missingCount(column: Column, counts?: Float64Array): number {
  if (counts)
    return sumOf(
      counts.filter((_, row) =>
        column.type === "number" ? Number.isNaN(column.values[row]) : column.codes[row] < 0,
      ),
    );
  return column.type === "number"
    ? column.values.length - presentCount(column.values)
    : column.codes.length - sumOf(levelCounts(column));
}
