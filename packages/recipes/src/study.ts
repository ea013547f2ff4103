// What `train` and `evaluate` share: their options, and the evaluation that they return.
import { type LearnerSpec, prevalenceOf, type Split } from "@islet/core";
import { type Cohort, type DataSource, readCohort, type TableOptions, tableOptions } from "@islet/data-prep";
import type { CrossValidation, Metrics } from "@islet/evaluation";
import { SELECTORS } from "@islet/feature-selection";
import { SEARCH_METHODS } from "@islet/tuning";
import { z } from "zod";
import type { ModelChoice } from "./build-specs.ts";
import { type CohortSummary, summarizeCohort } from "./cohort-summary.ts";
import { runOptions } from "./run.ts";

export const modelChoice = z.custom<ModelChoice>();

/** For any run that learns from a table. */
export const cohortOptions = z.strictObject({
  ...tableOptions.shape,
  ...runOptions.shape,
  /** Options of the model or of its preparation, as `--set` gives them. */
  set: z.record(z.string(), z.unknown()).default({}),
  /** Hears what was decided about the table, before any fit starts. */
  onCohort: z.custom<(summary: CohortSummary) => void>().optional(),
});

export const studyOptions = cohortOptions.extend({
  /** Selects features inside every fit. */
  select: z.enum(SELECTORS).optional(),
  /** Searches the model's default space inside every fit. */
  tune: z.enum(SEARCH_METHODS).optional(),
  folds: z.int().min(2).default(10),
  repeats: z.int().min(1).default(1),
  /** The risk from which a patient counts as positive. The default is the training prevalence. */
  threshold: z.number().gt(0).lt(1).optional(),
});
type StudyOptions = z.output<typeof studyOptions>;

export interface ModelResult {
  readonly name: string;
  /** The time for all of its fits. */
  readonly seconds: number;
  /** Absent if the model was only fitted. */
  readonly metrics?: Metrics;
  /** What selection kept for the fit on all rows. */
  readonly selected?: readonly string[];
  /** What tuning chose for the fit on all rows. */
  readonly tuned?: Readonly<Record<string, unknown>>;
  /** With the seed, this repeats the run. */
  readonly spec: LearnerSpec;
}

export interface Evaluation extends CohortSummary {
  readonly seed: number;
  readonly threshold: number;
  /** Absent if the model was only fitted. */
  readonly validation?: { readonly folds: number; readonly repeats: number; readonly intervals: string };
  readonly models: readonly ModelResult[];
  readonly notices: readonly string[];
}

/** Each patient's risk from the fit that never saw them. It is patient data, so no evaluation holds it. */
export interface OutOfFoldRisk {
  readonly model: string;
  readonly repeat: number;
  readonly fold: number;
  /** The row's number in the file. */
  readonly row: number;
  readonly outcome: number;
  readonly risk: number;
}

const INTERVALS =
  "95% intervals for the final model on new patients like these. They cover the sampling of patients, and " +
  "leave out other places and times, and the optimism of choosing the best of several runs.";

export async function openStudy(
  source: DataSource,
  options: z.output<typeof cohortOptions>,
): Promise<{ cohort: Cohort; summary: CohortSummary }> {
  const own = Object.entries(options).filter(([key]) => Object.hasOwn(tableOptions.shape, key));
  const cohort = await readCohort(source, Object.fromEntries(own) as TableOptions);
  const summary = summarizeCohort(cohort);
  options.onCohort?.(summary);
  return { cohort, summary };
}

export function describeMethod(
  { data }: Cohort,
  { seed, threshold }: StudyOptions,
  plan: readonly (readonly Split[])[] | undefined,
): Pick<Evaluation, "seed" | "threshold" | "validation"> {
  const validation = plan && { folds: plan[0].length, repeats: plan.length, intervals: INTERVALS };
  return { seed, threshold: threshold ?? prevalenceOf(data), validation };
}

export function* outOfFoldRisks(
  model: string,
  { repeats }: CrossValidation,
  cohort: Cohort,
): Generator<OutOfFoldRisk> {
  for (const [repeat, folds] of repeats.entries()) {
    const tested = folds.flatMap(({ rows, risks }, fold) =>
      Array.from(rows, (row, at) => ({
        model,
        repeat: repeat + 1,
        fold: fold + 1,
        row: cohort.rowNumbers[row],
        outcome: cohort.data.labels[row],
        risk: risks[at],
      })),
    );
    yield* tested.sort((a, b) => a.row - b.row);
  }
}
