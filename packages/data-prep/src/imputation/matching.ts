// Predictive mean matching: a missing value is copied from a donor whose predicted value is among the nearest.

import { ascendingOrder, countBelow, type Random, take } from "@islet/numeric";

/** Morris, White and Royston (2014) advise ten. */
export const DONORS = 10;

export interface Donors {
  readonly rows: Int32Array;
  /** These have an entry for every row of the table. A donor is chosen in proportion to its weight. */
  readonly weights: Float64Array;
  readonly counts?: Float64Array;
}

/** Gives a function that draws a donor's row for a predicted value. Donors whose predictions are equal are equally near. */
export function matcherOf(
  { rows, weights, counts }: Donors,
  predicted: Float64Array,
  random: Random,
): (wanted: number) => number {
  const sorted = take(rows, ascendingOrder(take(predicted, rows)));
  // For each run of equal predictions: its value, its patients, and where it starts. `before` adds up the weights.
  const [values, sizes] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  const [starts, before] = [new Int32Array(rows.length + 1), new Float64Array(rows.length + 1)];
  let runs = 0;
  for (let at = 0; at < sorted.length; at++) {
    const row = sorted[at];
    if (runs === 0 || predicted[row] !== values[runs - 1]) values[runs++] = predicted[row];
    sizes[runs - 1] += counts ? counts[row] : 1;
    starts[runs] = at + 1;
    before[at + 1] = before[at] + weights[row];
  }
  const distinct = values.subarray(0, runs);
  const [near, chances] = [new Int32Array(DONORS), new Float64Array(DONORS)];

  return (wanted) => {
    let above = countBelow(distinct, wanted, false);
    let below = above - 1;
    let found = 0;
    let total = 0;
    for (let left = DONORS; left > 0 && (below >= 0 || above < runs); found++) {
      const isBelow = above === runs || (below >= 0 && wanted - values[below] < values[above] - wanted);
      const run = isBelow ? below-- : above++;
      total += Math.min(1, left / sizes[run]) * (before[starts[run + 1]] - before[starts[run]]);
      near[found] = run;
      chances[found] = total;
      left -= sizes[run];
    }
    const drawn = random() * total;
    let choice = 0;
    while (choice < found - 1 && chances[choice] <= drawn) choice++;
    const first = starts[near[choice]];
    const end = starts[near[choice] + 1];
    if (end - first === 1) return sorted[first];
    const within = before[first] + random() * (before[end] - before[first]);
    return sorted[Math.min(end, countBelow(before, within, true)) - 1];
  };
}
