// Single patients from a table of frequencies, for work that samples or shuffles rows.
import { range, sumOf } from "@islet/numeric";
import { type Dataset, takeRows } from "../dataset.ts";

const ENOUGH_PATIENTS = 5000;

/** The rows of some evenly spaced patients, or of all if they are few. A row comes once for each. */
export function evenPatients(counts: Float64Array, most = ENOUGH_PATIENTS): Int32Array {
  const total = sumOf(counts);
  const size = Math.min(total, most);
  let [row, passed] = [0, counts[0]];
  return range(size).map((at) => {
    while (passed < ((at + 0.5) * total) / size) passed += counts[++row];
    return row;
  });
}

/** Those patients, each with a row of their own. A table with no counts is returned as it is. */
export function singlePatients(data: Dataset, most?: number): Dataset {
  if (!data.counts) return data;
  const { counts = data.counts, sampling, ...taken } = takeRows(data, evenPatients(data.counts, most));
  const own = range(counts.length);
  return {
    ...taken,
    weights: taken.weights.map((weight, row) => weight / counts[row]),
    groups: sampling?.clusters ?? own,
    ...(sampling && { sampling: { ...sampling, groups: own } }),
  };
}
