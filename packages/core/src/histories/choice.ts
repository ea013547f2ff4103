// What a fit learns of its series before it summarises them: which to keep, and the window and steps.

import { indicesWhere, joinArrays, quantilesOf, roundestBetween } from "@islet/numeric";
import { LEAST_PATIENTS, showsFewPatients } from "../schema/disclosure.ts";
import type { Histories, RowSeries } from "../table.ts";
import type { Timing } from "./summaries.ts";

export const MOST_VARIABLES = 200;
const MOST_STEPS = 16;

/** Whose each result is. */
export function ownersOf({ starts, values }: Histories): Int32Array {
  const owners = new Int32Array(values.length);
  for (let row = 1; row < starts.length; row++) owners.fill(row, starts[row - 1], starts[row]);
  return owners;
}

function countMeasured({ starts }: Histories): number {
  return indicesWhere(starts.length - 1, (row) => starts[row + 1] > starts[row]).length;
}

/** Whether enough patients have a result, and enough an unusual one, for a model to use it and give none of them away. */
export function isUsable(histories: Histories): boolean {
  return (
    countMeasured(histories) >= LEAST_PATIENTS && !showsFewPatients(histories.values, ownersOf(histories))
  );
}

/** The usable series of the variables that most patients have, in their order. */
export function commonestOf(all: readonly RowSeries[]): RowSeries[] {
  const usable = all.filter(({ histories }) => isUsable(histories));
  const counts = new Map(usable.map(({ variable, histories }) => [variable, countMeasured(histories)]));
  const commonest = new Map([...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_VARIABLES));
  return usable.filter(({ variable }) => commonest.has(variable));
}

/** The steps cover nearly all results, and are short enough to keep most of a patient's visits apart. */
export function timingOf(all: readonly Histories[]): Timing {
  if (all.length === 0) return { window: 1, steps: 2 };
  const thinned = all.map(({ times }) => times.filter((_, at) => at % Math.ceil(times.length / 5000) === 0));
  const [reach] = quantilesOf(joinArrays(thinned), [0.02]);
  const counts = all.flatMap(({ starts }) => {
    const results = Float32Array.from(starts.subarray(1), (end, row) => end - starts[row]);
    return quantilesOf(results, [0.9]);
  });
  return {
    window: roundestBetween(-0.99 * reach, -1.1 * reach) || 1,
    steps: Math.max(2, Math.min(MOST_STEPS, 2 * Math.ceil(Math.max(...counts)))),
  };
}
