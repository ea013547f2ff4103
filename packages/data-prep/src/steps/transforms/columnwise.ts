import { type Column, type Dataset, defineTransform, type NumberColumn, type SpecHelper } from "@islet/core";
import type { Term } from "@islet/core/fitting";
import type { Definition, TransformDefinition } from "@islet/core/specs";
import type { Tensor } from "@islet/core/tensor";
import type { z } from "zod";

/** A transform that treats each column alone, and may turn it into several. One that can change the order of values must say `monotone: false`. */
export interface Columnwise<Options extends z.ZodObject, C extends Column, State>
  extends Definition<Options> {
  /** The columns that it acts on. Others pass through. */
  actsOn(column: Column): column is C;
  /** Undefined leaves the column as it is. */
  fit(options: z.output<Options>, column: C, data: Dataset): State | undefined;
  apply(state: State, column: C): Column[];
  toGraph(state: State, column: Tensor): Tensor[];
  terms?(state: State, input: Term): Term[];
}

export function defineColumnwise<Options extends z.ZodObject, C extends Column, State>(
  columnwise: Columnwise<Options, C, State>,
): SpecHelper<"transform", Options> {
  const { actsOn, fit, apply, toGraph, terms, ...about } = columnwise;
  const definition: TransformDefinition<Options, (State | undefined)[]> = {
    monotone: true,
    ...about,
    takes: "anything",
    fit: (options, data) =>
      data.table.columns.map((column) => (actsOn(column) ? fit(options, column, data) : undefined)),
    apply: (states, { rows, columns }) => ({
      rows,
      columns: states.flatMap((state, at) =>
        state === undefined ? columns[at] : apply(state, columns[at] as C),
      ),
    }),
    terms:
      terms &&
      ((states, inputs) =>
        states.flatMap((state, at) => (state === undefined ? inputs[at] : terms(state, inputs[at])))),
    toGraph: (states, columns) =>
      states.flatMap((state, at) => (state === undefined ? columns[at] : toGraph(state, columns[at]))),
  };
  return defineTransform(definition);
}

export function isNumber(column: Column): column is NumberColumn {
  return column.type === "number";
}

/** A number that is not a category's code or indicator. */
export function isMeasurement(column: Column): column is NumberColumn {
  return column.type === "number" && !column.discrete;
}
