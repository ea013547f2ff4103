// A plausible patient for an example, who is no one in the table.

import type { Cohort } from "@islet/cohort";
import { type Column, categoryColumn, countedSum, numberColumn, type Table } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { derivedColumns } from "@islet/core/formulas";
import { LEAST_PATIENTS, quantilesOfPatients } from "@islet/core/schema";
import { roundestBetween, variesOver } from "@islet/numeric";

export interface MadeUp {
  /** What `predict` takes. */
  readonly values: readonly { readonly column: string; readonly value: number | string }[];
  /** One row, with those and any derived columns. */
  readonly table: Table;
}

type Value = number | string;

/** A number is the roundest between two quantiles. The first pair is off the middle, so that the example is not that of an average patient. */
const SPANS = [
  [0.52, 0.72],
  [0.25, 0.48],
  [0.4, 0.6],
];
/** A column with more values than this is a measurement, and not a code. */
const MOST_CODES = 7;

function typicalOf(column: Column, span: readonly number[], { data, fields, derivation }: Cohort): Value {
  if (column.type === "number") {
    const [low, high] = quantilesOfPatients(column.values, span, data);
    return roundestBetween(low, high);
  }
  const field = [...fields, ...(derivation?.inputs ?? [])].find(({ name }) => name === column.name);
  return field?.type === "category"
    ? (field.categories[field.shares.indexOf(Math.max(...field.shares))] ?? "")
    : "";
}

/** 1 for each row that has all the values. */
function matching(columns: readonly Column[], values: readonly Value[], rows: number): Uint8Array {
  const has = (column: Column, value: Value, row: number): boolean =>
    column.type === "number"
      ? column.values[row] === Math.fround(Number(value))
      : column.levels[column.codes[row]] === value;
  return new Uint8Array(rows).map((_, row) =>
    Number(columns.every((column, at) => has(column, values[at], row))),
  );
}

/** The same, with a measurement moved to a value that no one has. */
function nudged(columns: readonly Column[], values: readonly Value[]): Value[] | undefined {
  for (const [at, column] of columns.entries()) {
    if (column.type !== "number" || !variesOver(column.values, MOST_CODES)) continue;
    const value = Math.fround(Number(values[at]));
    const next = column.values.reduce((least, own) => (own > value && own < least ? own : least), Infinity);
    if (next < Infinity) return values.with(at, roundestBetween(value, value + 0.9 * (next - value)));
  }
  return undefined;
}

/** With values for the `used` predictors. Where all are codes, so that any patient is in the table, five or more have those values. */
export function madeUpPatient(cohort: Cohort, used: ReadonlySet<string>): MadeUp | undefined {
  const { data, derivation } = cohort;
  const formulas = derivation?.columns ?? [];
  const direct = data.table.columns.filter(
    ({ name }) => used.has(name) && !formulas.some((own) => own.name === name),
  );
  const columns = [
    ...new Map([...direct, ...(derivation?.values ?? [])].map((own) => [own.name, own])).values(),
  ];
  const sharing = (values: readonly Value[]): number => {
    const rows = matching(columns, values, data.table.rows);
    return data.patients ? new Set(data.patients.filter((_, row) => rows[row])).size : countedSum(data, rows);
  };
  for (const span of SPANS) {
    const typical = columns.map((column) => typicalOf(column, span, cohort));
    const values = (sharing(typical) > 0 && nudged(columns, typical)) || typical;
    const count = sharing(values);
    if (count > 0 && count < LEAST_PATIENTS) continue;
    const own = values.map((value, at) =>
      typeof value === "number"
        ? numberColumn(columns[at].name, [value])
        : categoryColumn(columns[at].name, [value]),
    );
    try {
      const wanted = formulas.filter(({ name }) => used.has(name));
      const derived = derivedColumns(wanted, { rows: 1, columns: own }, formulas, undefined);
      return {
        values: values.map((value, at) => ({ column: columns[at].name, value })),
        table: { rows: 1, columns: [...own, ...derived] },
      };
    } catch (error) {
      // A formula is undefined for these values.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}
