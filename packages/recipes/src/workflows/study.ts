// What the runs that learn from a table share: their options, and how they begin.

import {
  type Checks,
  type Cohort,
  checkHorizons,
  readCohort,
  type TableOptions,
  tableOptions,
} from "@islet/cohort";
import type { LearnerSpec } from "@islet/core";
import { type FitContext, InputError, takeRows } from "@islet/core";
import { quote } from "@islet/core/errors";
import { viewsOf } from "@islet/core/fitting";
import { checkOptions } from "@islet/core/specs";
import type { ViewOptions } from "@islet/evaluation";
import { checkTable, type Plan, planFolds, planHoldout, planSites, planTime } from "@islet/evaluation";
import { SELECTORS } from "@islet/feature-selection";
import { sumOf, take } from "@islet/numeric";
import type { DataSource } from "@islet/tables";
import { SEARCH_METHODS } from "@islet/tuning";
import { z } from "zod";
import { EFFORTS } from "../catalogue/auto.ts";
import type { ModelChoice } from "../catalogue/build-specs.ts";
import { buildSpecs, nameOf } from "../catalogue/build-specs.ts";
import { termOptions, termsOf } from "../catalogue/terms.ts";
import { type CohortSummary, summarizeCohort } from "../results/cohort-summary.ts";
import { plainPartOf } from "../results/courses.ts";
import { runOptions } from "./run.ts";

export const modelChoice = z.custom<ModelChoice>();

export const cohortOptions = z.strictObject({
  ...tableOptions.shape,
  ...runOptions.shape,
  /** Options of the model or of its preparation, as `--set` gives them. */
  set: z.record(z.string(), z.unknown()).default({}),
  /** Hears what was decided about the table, and what the checks found, before any fit starts. */
  onCohort: z.custom<(summary: CohortSummary) => void>().optional(),
});

export const SPLITS = ["kfold", "holdout", "site", "time"] as const;

export const studyOptions = cohortOptions.extend({
  ...termOptions.shape,
  /** The most predictors, which are chosen inside every fit. */
  maxFeatures: z.int().min(1).optional(),
  /** Predictors on which alone the same model is also fitted, to show what the others add. */
  baseline: z.array(z.string()).min(1).optional(),
  /** How much work `auto` does. */
  effort: z.enum(EFFORTS).optional(),
  /** Selects features inside every fit. */
  select: z.enum(SELECTORS).optional(),
  /** Searches the model's default space inside every fit. */
  tune: z.enum(SEARCH_METHODS).optional(),
  /** The default is site or time if that column is named, and otherwise kfold. */
  split: z.enum(SPLITS).optional(),
  folds: z.int().min(2).default(10),
  repeats: z.int().min(1).default(1),
  /** For holdout and time. */
  testShare: z.number().gt(0).lt(1).default(0.2),
  /** The risk from which a patient counts as positive. The default is the training prevalence. */
  threshold: z.number().gt(0).lt(1).optional(),
});
export type StudyOptions = z.output<typeof studyOptions>;

export interface Study {
  readonly cohort: Cohort;
  readonly summary: CohortSummary;
}

export async function openStudy(
  source: DataSource,
  options: z.output<typeof cohortOptions>,
  checks?: Checks,
): Promise<Study> {
  const own = Object.entries(options).filter(([key]) => Object.hasOwn(tableOptions.shape, key));
  const cohort = await readCohort(source, Object.fromEntries(own) as TableOptions, checks);
  const summary = { ...summarizeCohort(cohort), findings: checkTable(plainPartOf(cohort)) };
  options.onCohort?.(summary);
  return { cohort, summary };
}

export function splitOf({
  split,
  site,
  time,
}: Pick<StudyOptions, "split" | "site" | "time">): (typeof SPLITS)[number] {
  if (split === undefined && site !== undefined && time !== undefined)
    throw new InputError("With both --site and --time, say which to use with --split.");
  return split ?? (site !== undefined ? "site" : time !== undefined ? "time" : "kfold");
}

export function planOf(
  { data, sites, timeOrder, outcome }: Cohort,
  options: StudyOptions,
  context: FitContext,
): Plan {
  const split = splitOf(options);
  if (split === "kfold") return planFolds(data, options, context);
  if (split === "holdout") return planHoldout(data, options.testShare, options.repeats, context);
  if (options.repeats > 1)
    throw new InputError(
      `A split by ${split} is always the same, so it cannot be repeated. Leave out --repeats.`,
    );
  if (split === "site" && sites) {
    const plan = planSites(data, sites, context);
    const strata = plan[0].map(({ test }) => test);
    for (const { horizon, weights } of data.followUp ? viewsOf(data, strata) : [])
      for (const rows of strata.filter((own) => sumOf(take(weights, own)) === 0))
        context.onNotice(
          `No one at ${quote(sites.levels[sites.codes[rows[0]]])} was followed to time ${horizon}, so that site is left out of the figures by then.`,
        );
    return plan;
  }
  if (split === "time" && timeOrder) {
    const plan = planTime(data, timeOrder, options.testShare, context);
    const { followUp } = takeRows(data, plan[0][0].test);
    if (followUp) checkHorizons(followUp, outcome.followUp?.unit, "In the latest rows, which are tested: ");
    return plan;
  }
  throw new InputError(`A split by ${split} needs its column. Name it with --${split}.`);
}

export function viewOptionsOf(options: StudyOptions): ViewOptions {
  const split = splitOf(options);
  return {
    threshold: options.threshold,
    censoredApart: ["site", "time"].includes(split),
    bySite: split === "site",
  };
}

/** What every model is set beside. */
export function comparatorFor({ followUp }: { followUp?: string }): string {
  return followUp === undefined ? "logistic" : "cox";
}

/** The models' specs, with the terms that name the table's columns. */
export function specsFor(
  models: readonly ModelChoice[],
  options: StudyOptions,
  { data }: Cohort,
): LearnerSpec[] {
  const { set, maxFeatures = Infinity, always = [] } = options;
  if (always.length > maxFeatures)
    throw new InputError(`--always names ${always.length} predictors, which is more than --max-features.`);
  const specs = buildSpecs(models, set, { ...options, terms: termsOf(options, data.table) });
  const term = (["spline", "interaction", "reference"] as const).find((key) => options[key] !== undefined);
  if (term && specs.every((spec) => nameOf(spec) === "points"))
    throw new InputError(`A points score has bands, and takes no --${term}.`);
  return specs;
}

/** What Islet would decide about a table, with no fit. */
export async function inspect(source: DataSource, given: TableOptions): Promise<CohortSummary> {
  return (await openStudy(source, checkOptions(cohortOptions, given, "inspect"), { steps: false })).summary;
}
