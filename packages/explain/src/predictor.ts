import { type Column, cellsOf, type Table } from "@islet/core";

/** Any model, as its risks for a table of the user's own columns. */
export type Predictor = (table: Table) => Promise<ArrayLike<number>>;

export interface ExplainOptions {
  readonly seed?: number;
  /** Hears the share of the work that is done. */
  readonly onProgress?: (done: number) => void;
}

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A column like this one, with other values or codes. */
export function withCells(column: Column, cells: Float32Array | Int32Array): Column {
  return column.type === "number"
    ? { ...column, values: cells as Float32Array }
    : { ...column, codes: cells as Int32Array };
}

/** A column's cells as bits, so that one loop copies numbers and codes, and a gap equals a gap. */
export function bitsOfColumn(column: Column): Int32Array {
  const { buffer, byteOffset, length } = cellsOf(column);
  return new Int32Array(buffer, byteOffset, length);
}
