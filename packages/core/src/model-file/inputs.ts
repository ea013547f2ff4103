// A saved model's inputs, and the columns that a fit gets from them.

import { seriesInput, seriesTensor } from "../histories/graph.ts";
import type { Field } from "../schema/schema.ts";
import type { Series, Visits } from "../schema/visits.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { ANY, input, nodesOf } from "../tensor/tensor.ts";
import { withoutCodes } from "./missing-codes.ts";

/** Each has an entry for each of the table's columns. */
export interface Inputs {
  readonly named: readonly (Field | Series)[];
  readonly tensors: readonly Tensor[];

  readonly columns: readonly Tensor[];
}

/** `missing` are the codes for a missing value in every column. */
export function inputsOf(
  fields: readonly Field[],
  visits: Visits | undefined,
  missing: readonly string[],
): Inputs {
  const all = fields.map((field) => {
    const series = visits?.series.find(({ name }) => field.type === "number" && field.madeFrom === name);
    if (visits && series) {
      const tensor = seriesInput();
      return {
        named: series,
        tensor,
        column: seriesTensor(tensor, visits, (values) => withoutCodes(values, series, missing)),
      };
    }
    const tensor = input([ANY, 1], field.type === "number" ? "float32" : "string");
    return { named: field, tensor, column: withoutCodes(tensor, field, missing) };
  });
  return {
    named: all.map(({ named }) => named),
    tensors: all.map(({ tensor }) => tensor),
    columns: all.map(({ column }) => column),
  };
}

/** A column's own name, unless the output has it, or JavaScript's objects do. */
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
