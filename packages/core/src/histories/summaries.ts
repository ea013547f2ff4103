// What any model is told of a series. docs/visits.md defines each, and graph.ts works out the same.

import type { Visits } from "../schema/visits.ts";
import { type Column, type Histories, type NumberColumn, numberColumn, type RowSeries } from "../table.ts";

const OF_A_PERIOD = ["first", "least", "greatest", "mean", "spread", "trend", "count"];
const LATEST = "latest";
export const SUMMARIES = [
  LATEST,
  "time since",
  ...OF_A_PERIOD,
  ...OF_A_PERIOD.map((name) => `recent ${name}`),
];

export type Timing = Pick<Visits, "window" | "steps">;

/** The recent part starts here. */
export function recentFrom({ window }: Timing): number {
  return Math.fround(-window / 4);
}

/** Writes the summaries of the results after `from`, starting at the column `first`. Results at one time are averaged for the first and the latest. */
function summarise(
  { starts, times, values }: Histories,
  row: number,
  from: number,
  columns: readonly Float32Array[],
  first: number,
): void {
  let [count, total, totalTime] = [0, 0, 0];
  let [least, greatest, earliest, last] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let at = starts[row]; at < starts[row + 1]; at++) {
    if (!(times[at] > from)) continue;
    count++;
    total += values[at];
    totalTime += times[at];
    least = Math.min(least, values[at]);
    greatest = Math.max(greatest, values[at]);
    earliest = Math.min(earliest, times[at]);
    last = Math.max(last, times[at]);
  }
  columns[first + 6][row] = count;
  if (count === 0) return;
  const [mean, meanTime] = [total / count, totalTime / count];
  let [squares, products, timeSquares, atFirst, firsts, atLast, lasts] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = starts[row]; at < starts[row + 1]; at++) {
    const time = times[at];
    if (!(time > from)) continue;
    squares += (values[at] - mean) * (values[at] - mean);
    products += (values[at] - mean) * (time - meanTime);
    timeSquares += (time - meanTime) * (time - meanTime);
    if (time === earliest) {
      atFirst += values[at];
      firsts++;
    }
    if (time === last) {
      atLast += values[at];
      lasts++;
    }
  }
  columns[first][row] = atFirst / firsts;
  columns[first + 1][row] = least;
  columns[first + 2][row] = greatest;
  columns[first + 3][row] = mean;
  columns[first + 4][row] = Math.sqrt(squares / (count - 1));
  columns[first + 5][row] = products / timeSquares;
  columns[0][row] = atLast / lasts;
  columns[1][row] = 0 - last;
}

export function summaryNames(source: string): string[] {
  return SUMMARIES.map((summary) => `${source}, ${summary}`);
}

/** A fit, its equation and its explanation all ask for the summaries of the same rows. */
const latestMade = new WeakMap<Histories, { from: number; columns: Float32Array[] }>();

function summariesFrom(histories: Histories, from: number): Float32Array[] {
  const made = latestMade.get(histories);
  if (made?.from === from) return made.columns;
  const rows = histories.starts.length - 1;
  const columns = SUMMARIES.map(() => new Float32Array(rows).fill(Number.NaN));
  for (let row = 0; row < rows; row++) {
    summarise(histories, row, from, columns, 2 + OF_A_PERIOD.length);
    summarise(histories, row, -Infinity, columns, 2);
  }
  latestMade.set(histories, { from, columns });
  return columns;
}

/** One column for each of `SUMMARIES`. */
export function summaryColumns(source: string, histories: Histories, timing: Timing): NumberColumn[] {
  const columns = summariesFrom(histories, recentFrom(timing));
  return summaryNames(source).map((name, at) => ({
    ...numberColumn(name, columns[at]),
    source,
    summary: SUMMARIES[at],
  }));
}

/** Whether a column is one of the user's own, or a series' latest value: those that describe a cohort. */
export function isPlain(column: Column): boolean {
  return column.type === "category" || (column.step === undefined && (column.summary ?? LATEST) === LATEST);
}

export function isStep(column: Column): column is NumberColumn & { step: number } {
  return column.type === "number" && column.step !== undefined;
}

/** A series as one column of a training table. */
export function latestColumn(source: string, series: RowSeries, timing: Timing): NumberColumn {
  return { ...summaryColumns(source, series.histories, timing)[0], series };
}
