// Formulas worked out in process, for all rows at once.
import { math } from "@islet/numeric";
import { type Column, numberColumn, type Table } from "../table.ts";
import { type Computed, computer, type Operations } from "./compute.ts";
import type { Derived, Formula } from "./formula.ts";

const UNARY = { abs: Math.abs, log: math.log, exp: math.exp, sqrt: Math.sqrt, round: Math.round };
const BINARY: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": math.pow,
};
const TESTS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  less: (a, b) => a < b,
  equal: (a, b) => a === b,
  single: (a, b) => Math.fround(a) === Math.fround(b),
};

function operationsOn({ rows, columns }: Table): Operations<Float64Array> {
  const named = new Map(columns.map((column) => [column.name, column]));
  function each(valueAt: (row: number) => number): Float64Array {
    const values = new Float64Array(rows);
    for (let row = 0; row < rows; row++) values[row] = valueAt(row);
    return values;
  }
  return {
    constant: (value) => new Float64Array(rows).fill(value),
    column(name) {
      const column = named.get(name);
      if (column?.type !== "number") throw new Error(`no column of numbers is called ${name}`);
      return new Float64Array(column.values);
    },
    lookUp(name, lists) {
      const column = named.get(name);
      if (column?.type !== "category") throw new Error(`no category is called ${name}`);
      const found = column.levels.map((level) =>
        [...lists, [level]].findIndex((list) => list.includes(level)),
      );
      return each((row) => found[column.codes[row]] ?? Number.NaN);
    },
    unary: (operator, x) => x.map(UNARY[operator]),
    binary(operator, a, b) {
      const operation = BINARY[operator];
      return each((row) => operation(a[row], b[row]));
    },
    choose(test, a, b, yes, no) {
      const holds = TESTS[test];
      return each((row) => (holds(a[row], b[row]) ? yes[row] : no[row]));
    },
  };
}

/** `table` has the raw columns. */
export function computerOn(
  table: Table,
  derived: readonly Derived[],
): (formula: Formula) => Computed<Float64Array> {
  return computer(operationsOn(table), derived);
}

export function columnFrom({ name, levels }: Derived, values: Float64Array): Column {
  if (!levels) return numberColumn(name, values);
  const codes = Int32Array.from(values, (level) => (Number.isNaN(level) ? -1 : level));
  return { type: "category", name, source: name, levels, codes };
}
