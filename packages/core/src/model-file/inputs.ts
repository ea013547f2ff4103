// A saved model's inputs, and the columns that a fit gets from them.

import { seriesGraph, seriesInput } from "../histories/graph.ts";
import type { Field } from "../schema/schema.ts";
import type { Series, Visits } from "../schema/visits.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { ANY, input, nodesOf } from "../tensor/tensor.ts";
import { withoutCodes } from "./missing-codes.ts";

export interface Inputs {
  /** The fields that are not made from a series, and then the series. */
  readonly named: readonly (Field | Series)[];
  readonly tensors: readonly Tensor[];
  /** One for each of the table's fields. */
  readonly columns: readonly Tensor[];
}

export function inputFor({ type }: Field): Tensor {
  return input([ANY, 1], type === "number" ? "float32" : "string");
}

export function inputsOf(
  fields: readonly Field[],
  visits: Visits | undefined,
  missing: readonly string[],
): Inputs {
  const own = new Map(
    fields
      .filter((field) => field.type === "category" || !field.madeFrom)
      .map((field) => [field, inputFor(field)]),
  );
  const series = visits?.series ?? [];
  const tensors = series.map(seriesInput);
  const made = new Map(
    series.map((one, at) => [
      one.name,
      seriesGraph(tensors[at], visits as Visits, (values) => withoutCodes(values, one, missing)),
    ]),
  );
  return {
    named: [...own.keys(), ...series],
    tensors: [...own.values(), ...tensors],
    columns: fields.map((field) =>
      field.type === "number" && field.madeFrom
        ? (made.get(field.madeFrom[0]) as Tensor[])[field.madeFrom[1]]
        : withoutCodes(own.get(field) as Tensor, field, missing),
    ),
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
