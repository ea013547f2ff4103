// A saved model's inputs, and the columns that a fit gets from them.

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
