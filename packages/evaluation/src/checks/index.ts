import { type Cohort, firstCopies, type Leak } from "@islet/cohort";
import { takeRows } from "@islet/core";
import { quote } from "@islet/core/errors";
import { createRandom, type Estimate, indicesWhere, sampleOf } from "@islet/numeric";
import { checkColumns } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { checkRows } from "./rows.ts";

/** So many rows show any of these patterns. */
const ENOUGH_ROWS = 20_000;

function findingOf({ name, kind }: Leak): Finding {
  const isCopy = kind === "copy";
  const message = isCopy
    ? `${quote(name)} is a copy or recoding of the outcome. Drop it.`
    : `${quote(name)} looks like a follow-up time. If it is counted after the prediction would be made, drop it.`;
  return { kind: isCopy ? "outcome-column" : "follow-up-time", columns: [name], message, handled: false };
}

/** One row for each patient and outcome. Copies and visits would count one patient's value many times over. */
function independentRows({ data: { table, labels, patients }, copies }: Cohort): Int32Array {
  const firsts = firstCopies(table);
  const seen = new Set<number>();
  function isNew(row: number): boolean {
    const before = seen.size;
    return !patients || seen.add(2 * patients[row] + labels[row]).size > before;
  }
  return indicesWhere(table.rows, (row) => (copies === 0 || firsts[row] === row) && isNew(row));
}

/** Signs of leakage in a table, those that need the user first. It fits no model. */
export function checkTable(cohort: Cohort): Finding[] {
  const { data, leaks } = cohort;
  const rows = independentRows(cohort);
  const chosen = rows.length > ENOUGH_ROWS ? sampleOf(rows, ENOUGH_ROWS, createRandom(0)) : rows;
  const sample = takeRows(data, chosen);
  const others = checkColumns(sample).filter(({ columns }) => !leaks.some(({ name }) => name === columns[0]));
  const findings = [...leaks.map(findingOf), ...others, ...checkRows(cohort, sample)];
  return findings.sort((a, b) => Number(a.handled) - Number(b.handled));
}

/** A finding if no model's AUC is surely above chance. */
export function checkSignal(areas: readonly Estimate[]): Finding[] {
  if (areas.some(({ low }) => low > 0.5)) return [];
  const message =
    "No signal: no model ranks patients better than chance could explain. A much higher score on this table would point to leakage.";
  return [{ kind: "no-signal", columns: [], message, handled: false }];
}
