// With late entry, many patients see only part of a period. With age as the time scale, nearly all do.

import { COMPETING, countBelow, EVENT, type EventTimes, math, riskSetsOf } from "@islet/numeric";

/**
 * The weight of one who passes part of a period with no event: the odds of an event in that part, over those in the whole period,
 * among all patients. Events then weigh 1, and the weighted odds are those of the whole period. A share of the time, as in a life
 * table, would give risks that are too low. `bounds` has the start of the first period, and then the end of each.
 */
export function exposureIn(
  followUp: EventTimes,
  bounds: Float32Array,
): (period: number, entry: number, exit: number) => number {
  const sets = riskSetsOf(followUp);
  const times = Float32Array.from(sets, ({ time }) => time);
  const hazards = new Float64Array(sets.length + 1);
  for (const [at, { atRisk, ending }] of sets.entries()) {
    // The last patient's event would make the hazard infinite.
    const share = Math.min(0.99, (ending[EVENT] + ending[COMPETING]) / atRisk || 0);
    hazards[at + 1] = hazards[at] - math.log(1 - share);
  }
  const oddsBetween = (from: number, to: number): number =>
    math.expm1(hazards[countBelow(times, to, true)] - hazards[countBelow(times, from, true)]);
  const wholes = Array.from(bounds.subarray(1), (end, period) => oddsBetween(bounds[period], end));
  return (period, entry, exit) => {
    const [start, end] = [bounds[period], bounds[period + 1]];
    if (entry <= start && exit >= end) return 1;
    const [from, to] = [Math.max(entry, start), Math.min(exit, end)];
    return wholes[period] > 0 ? oddsBetween(from, to) / wholes[period] : (to - from) / (end - start);
  };
}
