import type { Term } from "../specs/terms.ts";
import type { Table } from "../table.ts";
import type { Tensor } from "../tensor/tensor.ts";

export interface KeptColumns {
  /** Positions, in ascending order. */
  readonly kept: readonly number[];
}

/** The parts of a transform that only chooses among columns. */
export const keepsColumns = {
  apply: ({ kept }: KeptColumns, table: Table): Table => ({
    ...table,
    columns: kept.map((at) => table.columns[at]),
  }),
  terms: ({ kept }: KeptColumns, inputs: readonly Term[]): Term[] => kept.map((at) => inputs[at]),
  toGraph: ({ kept }: KeptColumns, columns: readonly Tensor[]): Tensor[] => kept.map((at) => columns[at]),
};
