import type { Cohort, Exclusion, LeftOut } from "@islet/cohort";
import { type Dataset, missingCount, rowPerPatient } from "@islet/core";
import type { Labels, Outcome } from "@islet/core/schema";
import type { Finding, FollowUpSummary } from "@islet/evaluation";
import { prevalenceOf, sumOf, take } from "@islet/numeric";
import { methodsOf } from "../outcomes/registry.ts";
import type { VisitsSummary } from "./courses.ts";
import { summarizeVisits } from "./courses.ts";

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
  const ofPatients = take(labels, rowPerPatient(data));
  return {
    rows: labels.length,
    positives: sumOf(labels),
    patients: ofPatients.length,
    positivePatients: sumOf(ofPatients),
  };
}

/** What was decided about a table. It holds counts and names, and no patient's values. */
export interface CohortSummary extends Counts {
  readonly outcome: Outcome;
  readonly horizons?: Cohort["horizons"];
  readonly followUp?: FollowUpSummary;
  readonly visits?: VisitsSummary;
  /** With sampling weights: their column, and the weighted share with the outcome. */
  readonly weights?: { readonly column: string; readonly prevalence: number };
  /** Display names, by column. */
  readonly labels: Labels;
  /** Every step that left rows out, in order. With `rows`, they add up to the rows that were read. */
  readonly exclusions: readonly Exclusion[];
  /** Rows left out for having no outcome. */
  readonly unlabelled: number;
  readonly chosen?: Cohort["chosen"];
  readonly features: readonly string[];
  readonly categorical: readonly string[];
  readonly gaps: readonly { readonly name: string; readonly count: number }[];
  readonly leftOut: readonly LeftOut[];
  /** How cells were read, where that is not as they are written. */
  readonly readings: readonly string[];
  /** The column whose rows share a fold. */
  readonly groupColumn?: string;
  /** Where no column names the patients: the columns whose values, repeated in neighbouring rows, show them. */
  readonly patientsShownBy?: readonly string[];
  /** Rows that repeat an earlier row's predictors, and share its fold. */
  readonly copies: number;
  /** Signs of leakage, those that need the user first. */
  readonly findings: readonly Finding[];
}

export function summarizeCohort({
  data,
  outcome,
  labels,
  exclusions,
  unlabelled,
  chosen,
  leftOut,
  readings,
  groupColumn,
  patientsShownBy,
  copies,
  horizons,
  weightColumn,
  histories,
}: Cohort): Omit<CohortSummary, "findings"> {
  const columns = data.table.columns.map((column) => ({ ...column, name: column.source }));
  const gaps = columns.map((column) => ({ name: column.name, count: missingCount(column) }));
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
    features: columns.map(({ name }) => name),
    categorical: columns.filter(({ type }) => type === "category").map(({ name }) => name),
    gaps: gaps.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    leftOut,
    readings,
    groupColumn,
    patientsShownBy,
    copies,
  };
}
