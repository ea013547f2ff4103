import type { Cohort, Decided } from "@islet/cohort";
import { countedSum, type Dataset, missingCount, rowPerPatient } from "@islet/core";
import type { Finding, FollowUpSummary } from "@islet/evaluation";
import { prevalenceOf, take } from "@islet/numeric";
import type { LevelCount } from "../outcomes/levels/results.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { summarizeVisits, type VisitsSummary } from "./courses.ts";

export interface Counts {
  readonly rows: number;
  /** Rows with the outcome. */
  readonly positives: number;
  readonly patients: number;
  /** Patients who have the outcome in any of their rows. */
  readonly positivePatients: number;
}

export function countsOf(data: Dataset): Counts {
  const { labels } = data;
  const people = { labels: take(labels, rowPerPatient(data)), counts: data.counts };
  return {
    rows: countedSum(data),
    positives: countedSum(data, labels),
    patients: countedSum(people),
    positivePatients: countedSum(people, people.labels),
  };
}

/** What was decided about a table. It holds counts and names, and no patient's values. */
export interface CohortSummary extends Counts, Decided {
  readonly followUp?: FollowUpSummary;
  readonly levelCounts?: readonly LevelCount[];
  readonly visits?: VisitsSummary;
  /** With sampling weights: their column, and the weighted share with the outcome. */
  readonly weights?: { readonly column: string; readonly prevalence: number };
  readonly features: readonly string[];
  readonly categorical: readonly string[];
  readonly gaps: readonly { readonly name: string; readonly count: number }[];
  /** Signs of leakage, those that need the user first. */
  readonly findings: readonly Finding[];
}

export function summarizeCohort(cohort: Cohort): Omit<CohortSummary, "findings"> {
  const { data, outcome, horizons, labels, leftOut, readings, weightColumn, histories } = cohort;
  const { exclusions, unlabelled, chosen, groupColumn, patientsShownBy, copies, sampling, counts } = cohort;
  const { columns } = data.table;
  const missing = columns.map((column) => ({
    name: column.source,
    count: missingCount(column, data.counts),
  }));
  return {
    ...countsOf(data),
    outcome,
    horizons,
    visits: histories && summarizeVisits(histories, data),
    ...methodsOf(data).describe(data),
    weights:
      weightColumn === undefined ? undefined : { column: weightColumn, prevalence: prevalenceOf(data) },
    labels,
    exclusions,
    unlabelled,
    chosen,
    features: columns.map(({ source }) => source),
    categorical: columns.filter(({ type }) => type === "category").map(({ source }) => source),
    gaps: missing.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    leftOut,
    derived: cohort.derived,
    readings,
    groupColumn,
    patientsShownBy,
    copies,
    sampling,
    counts,
  };
}
