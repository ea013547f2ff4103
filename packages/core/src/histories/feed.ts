import { range } from "@islet/numeric";
import type { Feed } from "../onnx/runtime.ts";
import { type Histories, type NumberColumn, numberColumn } from "../table.ts";

/** The histories at some positions, as a saved model takes them. */
export function seriesFeed({ starts, times, values }: Histories, positions: Float32Array): Feed {
  const most = positions.reduce(
    (longest, history) => Math.max(longest, starts[history + 1] - starts[history]),
    1,
  );
  const padded = new Float32Array(positions.length * most * 2).fill(Number.NaN);
  for (const [row, history] of positions.entries()) {
    for (let at = starts[history], to = row * most * 2; at < starts[history + 1]; at++) {
      padded[to++] = times[at];
      padded[to++] = values[at];
    }
  }
  return { values: padded, shape: [positions.length, most, 2] };
}

export function seriesColumn(name: string, histories: Histories): NumberColumn {
  return { ...numberColumn(name, range(histories.starts.length - 1)), histories };
}
