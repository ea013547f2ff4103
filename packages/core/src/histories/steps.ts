// A series as even steps in time, for networks. The first step also holds all that came before it.

import { type Histories, type NumberColumn, numberColumn } from "../table.ts";
import type { Timing } from "./summaries.ts";

/** The mean of the latest step with a result; whether that is this step; and the time since, as a share of the window, up to 1. */
export const STEP_PARTS = ["value", "measured", "time since"];

export function stepWidth({ window, steps }: Timing): number {
  return window / steps;
}

export function stepNames(source: string, { steps }: Timing): string[] {
  return Array.from({ length: steps }, (_, step) =>
    STEP_PARTS.map((part) => `${source}, step ${step + 1} ${part}`),
  ).flat();
}

/** The columns of each step in turn, the earliest first. */
export function stepColumns(
  source: string,
  { starts, times, values }: Histories,
  timing: Timing,
): NumberColumn[] {
  const { window, steps } = timing;
  const [rows, width] = [starts.length - 1, stepWidth(timing)];
  const columns = Array.from({ length: steps * STEP_PARTS.length }, () => new Float32Array(rows));
  const [totals, counts, lasts] = [0, 1, 2].map(() => new Float64Array(steps));
  for (let row = 0; row < rows; row++) {
    totals.fill(0);
    counts.fill(0);
    lasts.fill(-Infinity);
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const step = Math.max(0, steps - 1 - Math.floor(-times[at] / width));
      totals[step] += values[at];
      counts[step]++;
      lasts[step] = Math.max(lasts[step], times[at]);
    }
    for (let step = 0, seen = 0; step < steps; step++) {
      if (counts[step] > 0) seen = step;
      columns[3 * step][row] = totals[seen] / counts[seen];
      columns[3 * step + 1][row] = Number(counts[step] > 0);
      columns[3 * step + 2][row] = Math.min(1, ((step + 1 - steps) * width - lasts[seen]) / window);
    }
  }
  return stepNames(source, timing).map((name, at) => ({
    ...numberColumn(name, columns[at]),
    source,
    step: Math.floor(at / STEP_PARTS.length),
    discrete: at % STEP_PARTS.length > 0,
  }));
}
