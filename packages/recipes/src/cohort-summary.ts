import { gapCount, type Outcome, sumOf } from "@islet/core";
import type { Cohort, LeftOut } from "@islet/data-prep";
import type { Finding } from "@islet/evaluation";

/** What was decided about a table. It holds counts and names, and no patient's values. */
export interface CohortSummary {
  readonly rows: number;
  readonly positives: number;
  readonly outcome: Outcome;
  /** Rows left out for having no outcome. */
  readonly unlabelled: number;
  readonly features: readonly string[];
  readonly categorical: readonly string[];
  readonly gaps: readonly { readonly name: string; readonly count: number }[];
  readonly leftOut: readonly LeftOut[];
  /** The column whose rows share a fold. */
  readonly groupColumn?: string;
  /** Rows that repeat an earlier row's predictors, and share its fold. */
  readonly copies: number;
  /** Signs of leakage, those that need the user first. */
  readonly findings: readonly Finding[];
}

export function summarizeCohort({
  data,
  outcome,
  unlabelled,
  leftOut,
  groupColumn,
  copies,
}: Cohort): Omit<CohortSummary, "findings"> {
  const { rows, columns } = data.table;
  const gaps = columns.map((column) => ({ name: column.name, count: gapCount(column) }));
  return {
    rows,
    positives: sumOf(data.labels),
    outcome,
    unlabelled,
    features: columns.map(({ name }) => name),
    categorical: columns.filter(({ type }) => type === "category").map(({ name }) => name),
    gaps: gaps.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    leftOut,
    groupColumn,
    copies,
  };
}
