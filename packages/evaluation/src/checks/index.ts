import { type Cohort, type Doubt, independentSample } from "@islet/cohort";
import { rowsByClass } from "@islet/core";
import { type Estimate, sortedWithin } from "@islet/numeric";
import { checkFilled } from "./filled.ts";
import type { Finding } from "./finding.ts";
import { checkRows } from "./rows.ts";

const KINDS = {
  copy: "outcome-column",
  later: "outcome-column",

  absence: "outcome-gaps",
  time: "follow-up-time",
  earlier: "follow-up-time",
} as const;

function findingOf({ name, kind, evidence }: Doubt): Finding {
  const remedy = kind === "copy" ? "Drop it." : "Unless it is known when the prediction is made, drop it.";
  return { kind: KINDS[kind], columns: [name], message: `${evidence} ${remedy}`, handled: false };
}

/** Signs of leakage in a table, those that need the user first. It fits no model. */
export function checkTable(cohort: Cohort): Finding[] {
  const sample = independentSample(cohort);
  const { columns } = sample.table;
  const classes = rowsByClass(sample.labels);
  const filled = columns.flatMap((column) =>
    column.type === "number" && !cohort.doubts.some(({ name }) => name === column.name)
      ? checkFilled(column, sortedWithin(column.values, classes), columns.length)
      : [],
  );
  const findings = [...cohort.doubts.map(findingOf), ...filled, ...checkRows(cohort, sample)];
  return findings.sort((a, b) => Number(a.handled) - Number(b.handled));
}

/** A finding if no model's AUC is surely above chance. */
export function checkSignal(areas: readonly Estimate[]): Finding[] {
  if (areas.some(({ low }) => low > 0.5)) return [];
  const message =
    "No signal: no model ranks patients better than chance could explain. A much higher score on this table would point to leakage.";
  return [{ kind: "no-signal", columns: [], message, handled: false }];
}
