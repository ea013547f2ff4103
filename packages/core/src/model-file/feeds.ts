// From a table's columns to a session's inputs.
import { seriesFeed } from "../histories/feed.ts";
import type { Feed } from "../onnx/runtime.ts";
import { type Column, textsOf } from "../table.ts";

/** Gives some consecutive rows. */
export type Feeder = (start: number, end: number) => Feed;

export function feederOf(column: Column): Feeder {
  if (column.type === "number" && column.histories) {
    const { histories, values } = column;
    return (start, end) => seriesFeed(histories, values.subarray(start, end));
  }
  const values = column.type === "number" ? column.values : textsOf(column);
  return (start, end) => ({
    values: Array.isArray(values) ? values.slice(start, end) : values.subarray(start, end),
    shape: [end - start, 1],
  });
}

export function* blocksOf(rows: number, most: number): Generator<[start: number, end: number]> {
  for (let start = 0; start < rows; start += most) yield [start, Math.min(rows, start + most)];
}
