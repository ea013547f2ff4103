// What is known of each column before any has a role.
import type { CategoryColumn, Column } from "@islet/core";
import { range, take } from "@islet/numeric";
import type { Cleaning, DecimalMark, RawTable } from "@islet/tables/cells";
import {
  codesOf,
  decimalMarkFinder,
  type MissingCodes,
  missingTest,
  type ParsedCells,
  parseNumberCells,
  type RawColumn,
  rowsPerCell,
  toCategoryColumn,
} from "@islet/tables/cells";
import { type Tally, tallyOf } from "@islet/tables/codes";
import { isListOfChoices } from "./propose/coded-numbers.ts";
import { type ColumnType, columnType } from "./propose/column-type.ts";
import { type Hint, hintOf } from "./propose/names.ts";

export interface Profile {
  readonly name: string;
  readonly hint: Hint | undefined;
  readonly raw: RawColumn;
  readonly cleaning: Cleaning;
  readonly cells: ParsedCells;
  readonly rowsPerCell: Int32Array;
  /** Of the cells that are numbers. */
  readonly tally: Tally;
  readonly type: ColumnType;
  /** The column as a category, whatever its type. */
  category(): CategoryColumn;
}

export function profileOf(raw: RawColumn, cleaning: Cleaning, type?: ColumnType): Profile {
  const cells = parseNumberCells(raw, cleaning);
  const counts = rowsPerCell(raw);
  const { name } = raw;
  const facts = {
    name,
    hint: hintOf(name),
    raw,
    cleaning,
    cells,
    rowsPerCell: counts,
    tally: tallyOf(cells.values, counts),
  };
  let category: CategoryColumn | undefined;
  return {
    ...facts,
    type: type ?? columnType(facts),
    category() {
      category ??= toCategoryColumn(raw, cleaning);
      return category;
    },
  };
}

/** Only the columns that pass `holdsNumbers` have a say in the decimal marks. */
export function profilesOf(
  table: RawTable,
  missing: MissingCodes,
  mark: DecimalMark | undefined,
  holdsNumbers: (column: number) => boolean,
): Profile[] {
  const { columns, rowNumbers } = table;
  const lists = columns.map((column) => mark !== "," && isListOfChoices(column));
  const marks = decimalMarkFinder(mark)({
    ...table,
    columns: columns.map((column, at) =>
      holdsNumbers(at) && !lists[at] ? column : { ...column, cells: [] },
    ),
  });
  return columns.map((column, at) => {
    const cleaning = {
      mark: lists[at] ? "." : marks[at],
      isMissingCell: missingTest(codesOf(missing, at)),
      rowNumbers,
    } as const;
    return profileOf(column, cleaning, lists[at] ? "category" : undefined);
  });
}

/** For a column that no file has. */
export function profileOfColumn(column: Column, rowNumbers: Int32Array): Profile {
  const { name } = column;
  const cleaning = { mark: ".", isMissingCell: (cell: unknown) => cell === "", rowNumbers } as const;
  if (column.type === "category") {
    const codes = column.codes.map((code) => (code < 0 ? column.levels.length : code));
    const raw = { name, cells: [...column.levels, ""], codes };
    return { ...profileOf(raw, cleaning, "category"), category: () => column };
  }
  const cells = Array.from(column.values, (value) =>
    Number.isNaN(value) ? "" : Number(value.toPrecision(7)),
  );
  return profileOf({ name, cells, codes: range(cells.length) }, cleaning, "number");
}

/** Each row's number, or NaN. */
export function rowValues({ cells, raw }: Profile): Float64Array {
  return take(cells.values, raw.codes);
}

/** Whether every filled cell is a number that could be an amount. */
export function isNumeric({ type, cells }: Profile): boolean {
  return (type === "number" || type === "padded number") && cells.unreadable.length === 0;
}
