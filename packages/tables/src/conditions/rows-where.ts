import { InputError, quote } from "@islet/core/errors";
import { indicesWhere } from "@islet/numeric";
import { cleaningOf } from "../cells/cleaning.ts";
import { codesOf, type MissingCodes } from "../cells/missing.ts";
import { columnFinder, namesOf, positionsOf, type RawTable, takeRawRows } from "../cells/raw-table.ts";
import type { FileOptions } from "../options.ts";
import { type Definition, isSameName, parseDefinitions } from "./definitions.ts";
import { type Scope, truthsOf, valueOfNode } from "./evaluate.ts";
import { parseCondition } from "./syntax.ts";
import { type Value, valueOfColumn } from "./values.ts";

export interface WhereOptions extends Pick<FileOptions, "decimal" | "timeZone" | "timeUnit"> {
  readonly missing: MissingCodes;
  /** What the user has said of some columns' numbers. */
  readonly categorical?: readonly string[];
  readonly numeric?: readonly string[];
  /** Definitions whose names the condition may use. A column of the table comes before one of the same name. */
  readonly derive?: string | readonly string[];
  /** Hears of a text that no row has. */
  readonly onAbsent?: (message: string) => void;
}

/** Rows for which it is not known, since a value is missing, are not among them. */
export function rowsWhere(condition: string, table: RawTable, options: WhereOptions): Int32Array {
  const { decimal, missing, timeZone, timeUnit, onAbsent } = options;
  const names = namesOf(table);
  const find = columnFinder(names);
  const values: Value[] = [];
  const definitions = parseDefinitions(options.derive);
  const derived = new Map<Definition, Value>();
  const definitionOf = (name: string): Definition | undefined =>
    find(name) < 0 ? definitions.find((own) => isSameName(own.name, name)) : undefined;
  function column(name: string): Value {
    const own = definitionOf(name);
    if (own) {
      const value = derived.get(own) ?? { ...valueOfNode(own.tree, scope), name: own.name };
      derived.set(own, value);
      return value;
    }
    const [at] = positionsOf([name], names);
    const raw = table.columns[at];
    const isAmong = (list: readonly string[] = []): boolean => list.some((listed) => find(listed) === at);
    values[at] ??= valueOfColumn(raw, cleaningOf(raw, table, decimal, codesOf(missing, at)), {
      timeZone,
      timeUnit,
      label: table.labels?.[raw.name]?.unit,
      isCategorical: isAmong(options.categorical),
      isNumeric: isAmong(options.numeric),
    });
    return values[at];
  }
  const rows = table.rowNumbers.length;
  const has = (name: string): boolean => find(name) >= 0 || definitionOf(name) !== undefined;
  const scope: Scope = { rows, timeZone, onAbsent, column, has };
  const truths = truthsOf(parseCondition(condition), scope);
  return indicesWhere(rows, (row) => truths[row] === 1);
}

/** The whole table, less the rows that `where` leaves out. */
export function tableWhere(whole: RawTable, where: string | undefined, options: WhereOptions): RawTable {
  if (where === undefined) return whole;
  const rows = rowsWhere(where, whole, options);
  if (rows.length === 0) throw new InputError(`No row meets \`where\` ${quote(where)}.`);
  return takeRawRows(whole, rows);
}
