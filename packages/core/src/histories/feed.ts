import { range } from "@islet/numeric";
import type { Feed } from "../onnx/runtime.ts";
import type { Histories, NumberColumn } from "../table.ts";
import { numberColumn } from "../table.ts";

/** Some rows of a series, as a saved model takes them. */
export function seriesFeed({ values: positions, histories }: NumberColumn, start: number, end: number): Feed {
  const { starts, times, values } = histories as Histories;
  const own = positions.subarray(start, end);
  const most = own.reduce((longest, history) => Math.max(longest, starts[history + 1] - starts[history]), 1);
  const padded = new Float32Array(own.length * most * 2).fill(Number.NaN);
  for (const [row, history] of own.entries()) {
    for (let at = starts[history], to = row * most * 2; at < starts[history + 1]; at++) {
      padded[to++] = times[at];
      padded[to++] = values[at];
    }
  }
  return { values: padded, shape: [own.length, most, 2] };
}

export function seriesColumn(name: string, histories: Histories): NumberColumn {
  return { ...numberColumn(name, range(histories.starts.length - 1)), histories };
}
