// Signs that rows were copied or invented.

import { type Cohort, firstCopies } from "@islet/cohort";
import { type Dataset, type NumberColumn, rowsByClass } from "@islet/core";
import { countOf, listOf, percentOf, quote } from "@islet/core/errors";
import { extentOf, indicesWhere, sumOf, take } from "@islet/numeric";
import type { Finding } from "./finding.ts";

/** Fewer copies than this cannot move a score much. */
const NOTABLE_COPIES = 0.02;
const REMEDY = "Use the table as it was collected, and `set` resample if you want balance.";

/** Copies in one class only. */
function checkCopiedClass({ table, labels }: Dataset): Finding[] {
  const copies = [0, 0];
  const totals = [0, 0];
  const firsts = firstCopies(table);
  for (let row = 0; row < firsts.length; row++) {
    totals[labels[row]]++;
    if (firsts[row] !== row && labels[firsts[row]] === labels[row]) copies[labels[row]]++;
  }
  const shares = [copies[0] / totals[0], copies[1] / totals[1]];
  const label = Number(shares[1] > shares[0]);
  // A much larger class repeats more by chance, and oversampling never makes one.
  const isMuchLarger = totals[label] > 1.5 * totals[1 - label];
  if (isMuchLarger || copies[label] < 10 || shares[label] < 0.1 + 4 * shares[1 - label]) return [];
  const message = `${percentOf(copies[label], totals[label])} of one class's rows are copies, against ${percentOf(copies[1 - label], totals[1 - label])} of the other's, as after oversampling. Risks will be too high or low. ${REMEDY}`;
  return [{ kind: "oversampled", columns: [], message, handled: false }];
}

/** Whether one class has values with more decimals than any in the other, as SMOTE's interpolation gives. */
function hasInventedValues(column: NumberColumn, all: Uint8Array): boolean {
  // Values with a fixed number of digits have more decimals where they are small, so only the range that both classes reach counts.
  const least = Math.max(...rowsByClass(all).map((rows) => extentOf(take(column.values, rows))[0]));
  const shared = indicesWhere(all.length, (row) => column.values[row] >= least);
  const [values, labels] = [take(column.values, shared), take(all, shared)];
  const positives = sumOf(labels);
  const totals = [labels.length - positives, positives];
  for (const scale of [1, 10, 100]) {
    const finer = [0, 0];
    for (let row = 0; row < values.length && !(finer[0] && finer[1]); row++) {
      if (Math.abs(values[row] - Math.fround(Math.floor(values[row] * scale + 0.5) / scale)) > 0)
        finer[labels[row]]++;
    }
    if (finer[0] && finer[1]) continue;
    const label = Number(finer[1] > 0);
    const share = finer[label] / totals[label];
    // A finer scale could only find fewer.
    return (
      share > 0.1 &&
      share * totals[1 - label] > 10 &&
      new Set(values.filter((value) => value % 1 !== 0)).size > 10
    );
  }
  return false;
}

/** `sample` is enough of the rows to judge their values by. */
export function checkRows(
  { data, copies, groupColumn, patientsShownBy, leftOut }: Cohort,
  sample: Dataset,
): Finding[] {
  const { table } = data;
  // Rows that are alike only by chance are no copies.
  const findings = copies > 0 && !data.counts ? checkCopiedClass(data) : [];
  const invented = sample.table.columns
    .filter((column) => column.type === "number" && hasInventedValues(column, sample.labels))
    .map(({ name }) => name);
  if (invented.length > 0) {
    const message = `In ${listOf(invented.map(quote), 4)}, one class has values with decimals that the other never has, as after SMOTE. Any score will be too high. ${REMEDY}`;
    findings.push({ kind: "oversampled", columns: invented, message, handled: false });
  }
  if (copies >= NOTABLE_COPIES * table.rows) {
    const message = `${countOf(copies, "row")} (${percentOf(copies, table.rows)}) repeat an earlier row's predictors. Islet keeps them in one fold; ordinary folds would test on training rows.`;
    findings.push({ kind: "copied-rows", columns: [], message, handled: true });
  }
  const keys = groupColumn === undefined ? patientsShownBy : [groupColumn];
  if (keys && data.patients) {
    const message = `Patients have several rows, by ${listOf(keys.map(quote))}. Islet keeps each patient in one fold.`;
    findings.push({ kind: "repeated-patients", columns: keys, message, handled: true });
  }
  const identifiers = leftOut
    .filter(({ name, reason }) => ["identifier", "row number"].includes(reason) && name !== groupColumn)
    .map(({ name }) => name);
  if (identifiers.length > 0) {
    const message = `Islet left out ${listOf(identifiers.map(quote))}: an identifier can give the outcome away when a table is sorted or merged.`;
    findings.push({ kind: "identifier", columns: identifiers, message, handled: true });
  }
  return findings;
}
