// From a model's raw inputs to its predictors, some of which may be derived.
import { quote } from "../errors.ts";
import type { Field } from "../schema/schema.ts";
import type { Column, Table } from "../table.ts";
import type { Derived } from "./formula.ts";
import { columnFrom, computerOn } from "./on-table.ts";
import { checkEquation, type RowNumbers, refuseUndefined } from "./undefined-rows.ts";

/** The part of a model's schema that has formulas. */
export interface Formulas {
  readonly derived?: readonly Derived[];
  readonly equation?: Pick<Derived, "name" | "expression" | "formula">;
}

/** The columns `wanted`, from a table of the raw ones. A row for which one is undefined is refused. */
export function derivedColumns(
  wanted: readonly Derived[],
  table: Table,
  derived: readonly Derived[],
  rowNumbers: RowNumbers,
): Column[] {
  if (wanted.length === 0) return [];
  const compute = computerOn(table, derived);
  return wanted.map((own) => {
    const { value, fault } = compute({ column: own.name });
    refuseUndefined(quote(own.name), { column: own.name }, fault, { table, derived, rowNumbers });
    return columnFrom(own, value);
  });
}

/** The fields that the model reads as they are, and then the derived ones. */
export function predictorFieldsOf({
  fields,
  derived = [],
}: Formulas & { fields: readonly Field[] }): Field[] {
  return [...fields.filter(({ indirect }) => !indirect), ...derived.flatMap(({ field }) => field ?? [])];
}

/** Those fields' columns and then any series, from a table of the model's inputs. A row that can have no risk is refused. */
export function predictorsFrom(
  { fields, derived = [], equation }: Formulas & { fields: readonly Field[] },
  inputs: Table,
  rowNumbers: RowNumbers,
): Table {
  if (equation) checkEquation(equation, inputs, derived, rowNumbers);
  const wanted = derived.filter(({ field }) => field);
  return {
    rows: inputs.rows,
    columns: [
      ...inputs.columns.filter((_, at) => at < fields.length && !fields[at].indirect),
      ...derivedColumns(wanted, inputs, derived, rowNumbers),
      ...inputs.columns.slice(fields.length),
    ],
  };
}
