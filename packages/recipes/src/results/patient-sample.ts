import { type Dataset, takeRows } from "@islet/core";
import { patientWeights } from "@islet/evaluation";

/** Rows that are one patient each, for work that samples rows. */
export function takePatients(data: Dataset, rows: Int32Array): Dataset {
  const taken = takeRows(data, rows);
  return { ...taken, weights: patientWeights(taken), counts: undefined };
}
