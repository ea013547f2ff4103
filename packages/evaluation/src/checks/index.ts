import { createRandom, indicesWhere, sampleOf, takeRows } from "@islet/core";
import { type Cohort, firstCopies } from "@islet/data-prep";
import type { Estimate } from "../intervals.ts";
import { checkColumns } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { checkRows } from "./rows.ts";

export type { Finding, FindingKind } from "./finding.ts";

/** So many rows show any of these patterns. */
const ENOUGH_ROWS = 20_000;

/** Signs of leakage in a table, those that need the user first. It fits no model. */
export function checkTable(cohort: Cohort): Finding[] {
  // A copy would count one patient's value many times over.
  const { data, copies } = cohort;
  const firsts = firstCopies(data.table);
  const rows = indicesWhere(firsts.length, (row) => copies === 0 || firsts[row] === row);
  const sample = takeRows(
    data,
    rows.length > ENOUGH_ROWS ? sampleOf(rows, ENOUGH_ROWS, createRandom(0)) : rows,
  );
  const findings = [...checkColumns(sample), ...checkRows(cohort, sample)];
  return findings.sort((a, b) => Number(a.handled) - Number(b.handled));
}

/** A finding if no model's AUC is surely above chance. */
export function checkSignal(areas: readonly Estimate[]): Finding[] {
  if (areas.some(({ low }) => low > 0.5)) return [];
  const message =
    "No signal: no model ranks patients surely better than chance. A much higher score on this table would point to leakage.";
  return [{ kind: "no-signal", columns: [], message, handled: false }];
}
