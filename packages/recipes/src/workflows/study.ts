// What the runs that learn from a table share: their options, and how they begin.

import { type Checks, type Cohort, readCohort, type TableOptions, tableOptions } from "@islet/cohort";
import { type FitContext, InputError, type LearnerSpec } from "@islet/core";
import { BINARY, kindOf } from "@islet/core/outcomes";
import { innerLearner, takesOutcome, traitsOf } from "@islet/core/specs";
import type { ViewOptions } from "@islet/evaluation";
import { checkTable, type Plan, planFolds, planHoldout, planSites, planTime } from "@islet/evaluation";
import type { DataSource } from "@islet/tables";
import { buildSpecs, type ModelChoice } from "../catalogue/build-specs.ts";
import { checkObeysSigns, type SignOptions, withSigns } from "../catalogue/signs.ts";
import { contrastsOf, termsOf } from "../catalogue/terms.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { type CohortSummary, summarizeCohort } from "../results/cohort-summary.ts";
import type { Settled } from "./options.ts";
import { askAboutScores } from "./score-scale.ts";

export type StudyOptions = Omit<Settled<"evaluate">, "models">;

export interface Study {
  readonly cohort: Cohort;
  readonly summary: CohortSummary;
}

export async function openStudy(
  source: DataSource,
  options: TableOptions & SignOptions & Pick<StudyOptions, "onCohort"> & Pick<Checks, "statesEveryColumn">,
  checks?: Checks,
): Promise<Study> {
  const ofTable = Object.entries(options).filter(([key]) => Object.hasOwn(tableOptions.shape, key));
  const plain = await readCohort(source, Object.fromEntries(ofTable) as TableOptions, {
    ...checks,
    statesEveryColumn: options.statesEveryColumn,
    ask(read, answered) {
      askAboutScores(read, answered);
      checks?.ask?.(read, answered);
    },
  });
  const cohort = withSigns(plain, options);
  const summary = { ...summarizeCohort(plain), findings: checkTable(plain) };
  options.onCohort?.(summary);
  return { cohort, summary };
}

export function splitOf({
  split,
  site,
  time,
}: Pick<StudyOptions, "split" | "site" | "time">): NonNullable<StudyOptions["split"]> {
  if (split === undefined && site !== undefined && time !== undefined)
    throw new InputError("With both `site` and `time`, say which to use with `split`.");
  return split ?? (site !== undefined ? "site" : time !== undefined ? "time" : "kfold");
}

export function planOf(cohort: Cohort, options: StudyOptions, context: FitContext): Plan {
  const { data, sites, timeOrder } = cohort;
  const split = splitOf(options);
  if (split === "kfold") return planFolds(data, options, context);
  if (split === "holdout") return planHoldout(data, options.testShare, options.repeats, context);
  if (options.repeats > 1)
    throw new InputError(
      `A split by ${split} is always the same, so it cannot be repeated. Leave out \`repeats\`.`,
    );
  if (split === "site" && sites) {
    const plan = planSites(data, sites, context);
    const tested = plan[0].map(({ test }) => ({ name: sites.levels[sites.codes[test[0]]], rows: test }));
    for (const notice of methodsOf(data).siteNotices(data, tested)) context.onNotice(notice);
    return plan;
  }
  if (split === "time" && timeOrder) {
    const plan = planTime(data, timeOrder, options.testShare, context);
    methodsOf(data).checkLatest(cohort, plan[0][0].test);
    return plan;
  }
  throw new InputError(`A split by ${split} needs its column. Name it with \`${split}\`.`);
}

export function viewOptionsOf(options: StudyOptions): ViewOptions {
  const split = splitOf(options);
  return {
    threshold: options.threshold,
    censoredApart: ["site", "time"].includes(split),
    bySite: split === "site",
  };
}

/** The models' specs, with the terms that name the table's columns. */
export function specsFor(
  models: readonly ModelChoice[],
  options: StudyOptions,
  { data }: Cohort,
): LearnerSpec[] {
  const { set, maxFeatures = Infinity, always = [] } = options;
  if (always.length > maxFeatures)
    throw new InputError(`\`always\` names ${always.length} predictors, which is more than \`maxFeatures\`.`);
  // A slip in these should not wait for the fits.
  contrastsOf(options, data.table);
  const specs = buildSpecs(models, set, { ...options, terms: termsOf(options, data) });
  const unfit = specs
    .map(innerLearner)
    .find((learner) => ![data.outcome.type, BINARY.type].some((type) => takesOutcome(learner, type)));
  if (unfit)
    throw new InputError(kindOf(data.outcome).refusal(unfit.kind, (type) => takesOutcome(unfit, type)));
  if (data.directions) specs.forEach(checkObeysSigns);
  const term = (["spline", "interaction", "reference"] as const).find((key) => options[key] !== undefined);
  if (term && specs.every((spec) => traitsOf(innerLearner(spec)).mostPredictors))
    throw new InputError(`A points score has bands, and takes no \`${term}\`.`);
  return specs;
}
