import { countedSum, type Dataset, takeRows } from "@islet/core";
import { patientWeights } from "@islet/evaluation";
import { range } from "@islet/numeric";

const MOST_PATIENTS = 5000;

/** For a table of frequencies: the rows of some evenly spaced patients, or of all if they are few. A row comes once for each. */
export function rowsOfPatients(data: Dataset, counts: Float64Array): Int32Array {
  const total = countedSum(data);
  const size = Math.min(total, MOST_PATIENTS);
  let [row, passed] = [0, counts[0]];
  return range(size).map((at) => {
    while (passed < ((at + 0.5) * total) / size) passed += counts[++row];
    return row;
  });
}

/** Rows that are one patient each, for work that samples rows. */
export function takePatients(data: Dataset, rows: Int32Array): Dataset {
  const taken = takeRows(data, rows);
  return { ...taken, weights: patientWeights(taken), counts: undefined };
}
