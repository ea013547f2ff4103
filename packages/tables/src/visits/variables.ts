// The visits that count, one variable at a time.

import type { Histories } from "@islet/core/histories";
import { compareText, type Series } from "@islet/core/schema";
import { bucketsOf, firstAlike, indicesWhere, take } from "@islet/numeric";
import { toCategoryColumn, toKnownCategories } from "../cells/category-cells.ts";
import type { Cleaning } from "../cells/cleaning.ts";
import { missingCodes } from "../cells/missing.ts";
import { parseNumberCells, toNumberColumn, withLimits, withoutUnknowns } from "../cells/number-cells.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import { columnFinder, columnIn, type RawTable, takeRawRows } from "../cells/raw-table.ts";
import type { FileOptions } from "../options.ts";
import type { Layout, Seen } from "./timeline.ts";

export interface Variable {
  readonly name: string;
  /** For each of its results, the row of the patients' table. */
  readonly owners: Int32Array;
  /** Its results as a table of one column, with their times. */
  read(): { table: RawTable; times: Float32Array };
}

function variableOf(
  name: string,
  column: RawColumn | undefined,
  visits: RawTable,
  seen: Seen,
  entries?: Int32Array,
): Variable {
  return {
    name,
    owners: entries ? take(seen.owners, entries) : seen.owners,
    read() {
      const rows = entries ? take(seen.rows, entries) : seen.rows;
      // An entry with no value, such as a diagnosis, is an event.
      const events = { name, cells: [1], codes: new Int32Array(rows.length) };
      const table = takeRawRows({ ...visits, columns: column ? [{ ...column, name }] : [] }, rows);
      return {
        table: column ? table : { ...table, columns: [events] },
        times: entries ? take(seen.times, entries) : seen.times,
      };
    },
  };
}

/** Those of a long table are in order of their names, and those of a wide one as its columns. */
export function variablesOf(visits: RawTable, layout: Omit<Layout, "asOf">, seen: Seen): Variable[] {
  if (layout.variable === undefined) {
    const others = [layout.key, layout.time].map((name) => columnIn(visits, name));
    return visits.columns
      .filter((column) => column.name !== "" && !others.includes(column))
      .map((column) => variableOf(column.name, column, visits, seen));
  }
  const named = takeRawRows({ ...visits, columns: [columnIn(visits, layout.variable)] }, seen.rows);
  const { levels, codes } = toCategoryColumn(named.columns[0], {
    mark: ".",
    rowNumbers: named.rowNumbers,
    isMissingCell: (cell) => String(cell).trim() === "",
  });
  const { starts, order } = bucketsOf(codes, levels.length);
  const values = layout.value === undefined ? undefined : columnIn(visits, layout.value);
  return levels
    .map((name, at) => variableOf(name, values, visits, seen, order.subarray(starts[at], starts[at + 1])))
    .sort((a, b) => compareText(a.name, b.name));
}

export function noHistories(patients: number): Histories {
  return { starts: new Int32Array(patients + 1), times: new Float32Array(), values: new Float32Array() };
}

/** The one way in which a series' cells become numbers, in training and after it. */
export function historiesOf(
  { level }: Pick<Series, "level">,
  { table, times }: ReturnType<Variable["read"]>,
  owners: Int32Array,
  patients: number,
  cleaning: Cleaning,
): Histories {
  const [raw] = table.columns;
  const values = level === undefined ? resultsOf(raw, cleaning) : indicatorOf(level, raw, cleaning);
  // A result that was exported twice counts once.
  const firsts = firstAlike([owners, times, values], values.length);
  const present = indicesWhere(values.length, (at) => firsts[at] === at && !Number.isNaN(values[at]));
  const starts = new Int32Array(patients + 1);
  for (let at = 0; at < present.length; at++) starts[owners[present[at]] + 1]++;
  for (let patient = 0; patient < patients; patient++) starts[patient + 1] += starts[patient];
  return { starts, times: take(times, present), values: take(values, present) };
}

/** Whether each result is one level of a category. */
function indicatorOf(level: string, raw: RawColumn, cleaning: Cleaning): Float32Array {
  const { levels, codes } = toKnownCategories(raw, cleaning, [level]);
  const wanted = levels.indexOf(level);
  return Float32Array.from(codes, (code) => (code < 0 ? Number.NaN : Number(code === wanted)));
}

/** A measurement's results as numbers, one for each row. */
export function resultsOf(raw: RawColumn, cleaning: Cleaning): Float32Array {
  const cells = withoutUnknowns(raw, withLimits(raw, parseNumberCells(raw, cleaning), cleaning));
  return toNumberColumn(raw, cells, cleaning, {}).values;
}

/** The user's codes for one variable. In a long table, those for the column of values are for all. */
export function codesForVariable(
  name: string,
  { value }: Pick<Layout, "value">,
  names: readonly string[],
  { missing }: FileOptions,
): string[] {
  const codes = missingCodes(missing, names);
  const named = [name, value].flatMap((column) =>
    column === undefined ? [] : (codes.byColumn.get(columnFinder(names)(column)) ?? []),
  );
  return [...codes.everywhere, ...named];
}

/** `owners` are in order. */
export function countOwners(owners: Int32Array): number {
  let count = 0;
  for (let at = 0; at < owners.length; at++) if (owners[at] !== owners[at - 1]) count++;
  return count;
}
