// A saved model's inputs, and the columns that a fit gets from them.

import { type Derived, namesRead } from "../formulas/formula.ts";
import { columnTensor, derivedTensor, graphComputer } from "../formulas/in-graph.ts";
import { seriesInput, seriesTensor } from "../histories/graph.ts";
import type { Field } from "../schema/schema.ts";
import type { Series, Visits } from "../schema/visits.ts";
import { ANY, input, nodesOf, type Tensor } from "../tensor/tensor.ts";
import { withoutCodes } from "./missing-codes.ts";

/** What the file says of one of the table's columns, the input that it takes, and the column that a fit gets from that. */
export interface Input {
  readonly named: Field | Series;
  readonly tensor: Tensor;
  readonly column: Tensor;
}

/** `missing` are the codes for a missing value in every column. */
export function inputOf(field: Field, visits: Visits | undefined, missing: readonly string[]): Input {
  const series = visits?.series.find(({ name }) => field.type === "number" && field.madeFrom === name);
  if (visits && series) {
    const tensor = seriesInput();
    const column = seriesTensor(tensor, visits, (values) => withoutCodes(values, series, missing));
    return { named: series, tensor, column };
  }
  const tensor = input([ANY, 1], field.type === "number" ? "float32" : "string");
  return { named: field, tensor, column: withoutCodes(tensor, field, missing) };
}

/** A column's name, unless the output has it, or JavaScript's objects do. */
export function inputName(name: string, fields: readonly Field[], outputs: readonly string[]): string {
  if (!outputs.includes(name) && name !== "" && !(name in Object.prototype)) return name;
  let renamed = `${name}_input`;
  while (fields.some((field) => field.name === renamed)) renamed += "_";
  return renamed;
}

export function positionsRead(inputs: readonly Tensor[], outputs: readonly Tensor[]): number[] {
  const nodes = new Set(nodesOf(outputs));
  return [...inputs.keys()].filter((position) => nodes.has(inputs[position].node));
}

export const CLEANING =
  "Numbers are float, with NaN for a missing value. Dates are days from 1970-01-01. Categories are trimmed and " +
  "matched to the listed spellings without regard to case; empty text is a missing value. Codes listed as missing may be sent as they are.";

/** Derived columns, and the raw ones that only they read. */
export interface Derivation {
  readonly columns: readonly Derived[];
  readonly inputs: readonly Field[];
}

/** A fit's column. `source` is the input, or the derived tensor, that it comes from. */
interface Predictor {
  readonly source: Tensor;
  readonly column: Tensor;
  readonly derived?: Derived;
}

/** The graph's inputs, with any series last, and a predictor for each of `fields`. */
export function inputsFor(
  fields: readonly Field[],
  visits: Visits | undefined,
  missing: readonly string[],
  { columns = [], inputs = [] }: Partial<Derivation> = {},
): { given: Input[]; predictors: Predictor[] } {
  const derivedAs = new Map(columns.map((own) => [own.name, own]));
  const raw = [...fields.filter(({ name }) => !derivedAs.has(name)), ...inputs];
  const byName = new Map(raw.map((field) => [field.name, inputOf(field, visits, missing)]));
  const inputNamed = (name: string): Input => byName.get(name) as Input;
  const compute = graphComputer((name) => inputNamed(name).column, columns);
  const predictors = fields.map((field): Predictor => {
    const own = derivedAs.get(field.name);
    if (!own) return { source: inputNamed(field.name).tensor, column: inputNamed(field.name).column };
    const source = derivedTensor(compute({ column: own.name }));
    return { source, column: columnTensor(own, source), derived: { ...own, field } };
  });
  const isSeries = ({ named }: Input): number => Number("variable" in named);
  return { given: [...byName.values()].sort((a, b) => isSeries(a) - isSeries(b)), predictors };
}

/** The derived predictors that a model reads, and any other column that its inputs suffice for, which `where` and `subgroup` may then name. */
export function derivedKept(
  read: readonly Derived[],
  all: readonly Derived[],
  inputs: ReadonlySet<string>,
): Derived[] {
  const isKnown = (name: string): boolean => inputs.has(name) || all.some((own) => own.name === name);
  return all
    .filter(({ formula }) => [...namesRead([formula], all)].every(isKnown))
    .map(({ field, ...own }) => read.find(({ name }) => name === own.name) ?? own);
}
