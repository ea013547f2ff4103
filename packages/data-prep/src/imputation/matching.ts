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

/** Sorting all donors pays once there are fewer than so many for each value to match. */
const DONORS_PER_MATCH = 3 * DONORS;

/**
 * The donors that could be among the nearest to any of the `wanted` rows, and some more. Predictions go in bins of equal width, and
 * a row keeps its own bin and enough on either side. Most columns have few missing values, and then few donors need sorting.
 */
export function donorsNear(rows: Int32Array, predicted: Float64Array, wanted: Int32Array): Int32Array {
  if (wanted.length * DONORS_PER_MATCH > rows.length) return rows;
  let [least, greatest] = [Infinity, -Infinity];
  for (let row = 0; row < predicted.length; row++) {
    if (predicted[row] < least) least = predicted[row];
    if (predicted[row] > greatest) greatest = predicted[row];
  }
  if (!(greatest > least)) return rows;
  const bins = rows.length >> 1;
  const scale = (bins - 1) / (greatest - least);
  const [sizes, isKept] = [new Int32Array(bins), new Uint8Array(bins)];
  for (let at = 0; at < rows.length; at++) sizes[((predicted[rows[at]] - least) * scale) | 0]++;
  let count = 0;
  for (const row of wanted) {
    const own = ((predicted[row] - least) * scale) | 0;
    for (let step = -1; step <= 1; step += 2)
      for (let bin = own, found = -sizes[own]; bin >= 0 && bin < bins && found < DONORS; bin += step) {
        found += sizes[bin];
        if (!isKept[bin]) count += sizes[bin];
        isKept[bin] = 1;
      }
  }
  const kept = new Int32Array(count);
  for (let at = 0, to = 0; to < count; at++)
    if (isKept[((predicted[rows[at]] - least) * scale) | 0]) kept[to++] = rows[at];
  return kept;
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
