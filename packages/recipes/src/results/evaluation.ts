// The evaluation that `train` and `evaluate` return, and write as JSON. It holds only aggregates.

import type { Dataset, FittedLearner, LearnerSpec } from "@islet/core";
import { describeFit, lastViewOf } from "@islet/core/fitting";
import { kindsIn } from "@islet/core/specs";
import { type Cohort, tableOptions } from "@islet/data-prep";
import {
  type CrossValidation,
  checkSignal,
  compareModels,
  coxSnell,
  type Differences,
  type Plan,
  rileyForSurvival,
  rileySampleSize,
  type SampleSize,
} from "@islet/evaluation";
import { verdictsIn } from "@islet/feature-selection";
import { meanOf, prevalenceOf, sumOf } from "@islet/numeric";
import { summaryOf } from "../catalogue/build-specs.ts";
import { type SPLITS, type Study, type StudyOptions, splitOf } from "../workflows/study.ts";
import type { CohortSummary } from "./cohort-summary.ts";
import { type Equation, equationOf } from "./equation.ts";
import {
  type Driver,
  type LossCurve,
  lossCurvesOf,
  type SelectionAcrossFolds,
  selectionAcrossFolds,
} from "./insights.ts";
import { candidateParameters } from "./parameters.ts";
import type { Scores } from "./scores.ts";
import { scoresOf } from "./scores.ts";
import { type TableOne, tableOneOf } from "./table-one.ts";

/** Its scores are absent if it was only fitted. */
export interface ModelResult extends Scores {
  readonly name: string;
  /** What kind of model it is, in a line. */
  readonly summary?: string;
  /** The time for all of its fits. */
  readonly seconds: number;
  /** What selection kept, what tuning chose and a logistic model's equation, for the fit on all rows. */
  readonly selected?: readonly string[];
  readonly tuned?: Readonly<Record<string, unknown>>;
  readonly equation?: Equation;
  /** The inside of the fit on all rows, where it has such parts. */
  readonly importance?: readonly Driver[];
  readonly blend?: readonly { readonly name: string; readonly weight: number }[];
  readonly lossCurves?: readonly LossCurve[];
  readonly selection?: SelectionAcrossFolds;
  /** With the seed, this repeats the run. */
  readonly spec?: LearnerSpec;
}

export interface Validation {
  readonly split: (typeof SPLITS)[number];
  readonly folds: number;
  readonly repeats: number;
  /** Rows tested in one repeat. */
  readonly tested: number;
  readonly intervals: string;
}

export interface Evaluation extends CohortSummary {
  readonly seed: number;
  /** With follow-up, that of the last horizon. */
  readonly threshold: number;
  /** Absent if the model was only fitted. */
  readonly validation?: Validation;
  readonly sampleSize: SampleSize;
  readonly tableOne: TableOne;
  /** The options that, with the seed and a spec, repeat the run. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly models: readonly ModelResult[];
  /** The first model's scores less each other's. */
  readonly comparisons: readonly ({
    readonly model: string;
    readonly against: string;
    readonly horizon?: number;
  } & Differences)[];
  readonly notices: readonly string[];
}

/** One model's fits. */
export interface ModelRun {
  readonly name: string;
  readonly spec: LearnerSpec;
  readonly seconds: number;
  readonly scored?: CrossValidation;
  readonly fitted?: FittedLearner;
  readonly importance?: readonly Driver[];
}

const INTERVALS =
  "95% intervals for the final model on new patients like these. They cover the sampling of patients, and " +
  "leave out other places and times, and the optimism of choosing the best of several runs.";

/** The others are paths, or are in the spec, or change no result. */
const REPEATING_OPTIONS = [
  ...Object.keys(tableOptions.shape).filter((key) => key !== "labels"),
  "split",
  "folds",
  "repeats",
  "testShare",
  "threshold",
  "backend",
];

async function resultOf(
  { name, spec, seconds, scored, fitted, importance }: ModelRun,
  { data, sites, subgroups }: Cohort,
): Promise<ModelResult> {
  const resampled = [...kindsIn(spec)].some(({ role }) => role === "sampler");
  const parts = describeFit(fitted);
  return {
    name,
    summary: summaryOf(spec),
    seconds,
    ...(scored &&
      (await scoresOf(data, scored.repeats, scored.views, [...(sites ? [sites] : []), ...subgroups]))),
    selected: verdictsIn(fitted)
      ?.filter(({ selected }) => selected)
      .map((verdict) => verdict.name),
    tuned: parts.find(({ chosen }) => chosen)?.chosen,
    equation: fitted && equationOf(fitted, data, resampled),
    importance,
    blend: parts.find(({ blend }) => blend)?.blend,
    lossCurves: lossCurvesOf(fitted),
    selection: scored && selectionAcrossFolds(scored),
    spec,
  };
}

function sampleSizeOf(data: Dataset, parameters: number, models: readonly ModelResult[]): SampleSize {
  const { followUp, labels } = data;
  // It is the events that were seen that count, whatever they weigh.
  const share = meanOf(labels);
  if (followUp) {
    const best = Math.max(0.5, ...models.map(({ concordance }) => concordance?.harrell.value || 0));
    return rileyForSurvival(parameters, share, meanOf(followUp.times), Math.max(...followUp.horizons), best);
  }
  const losses = models.flatMap(({ metrics }) => metrics?.logLoss.value ?? []);
  return rileySampleSize(
    parameters,
    share,
    losses.length > 0 ? coxSnell(prevalenceOf(data), Math.min(...losses)) : undefined,
  );
}

export async function assembleEvaluation(
  { cohort, summary }: Study,
  options: StudyOptions,
  plan: Plan | undefined,
  runs: readonly ModelRun[],
  notices: readonly string[],
): Promise<Evaluation> {
  const { data, fields } = cohort;
  const [first, ...others] = runs;
  const scores = runs.flatMap(({ scored }) => scored?.metrics ?? []);
  const models = await Promise.all(runs.map((run) => resultOf(run, cohort)));
  // Selection shortens an equation, but every candidate counts.
  const printed = models.find(({ equation, selected }) => equation && !selected)?.equation;
  const parameters = printed?.terms.length ?? candidateParameters(data);
  const tested = sumOf(plan?.[0].map(({ test }) => test.length) ?? []);
  return {
    ...summary,
    findings: [...(plan ? checkSignal(scores.map(({ auc }) => auc)) : []), ...summary.findings],
    seed: options.seed,
    threshold: options.threshold ?? prevalenceOf(lastViewOf(data)),
    validation: plan && {
      split: splitOf(options),
      folds: plan[0].length,
      repeats: plan.length,
      tested,
      intervals: INTERVALS,
    },
    sampleSize: sampleSizeOf(data, parameters, models),
    tableOne: tableOneOf(data, fields),
    options: Object.fromEntries(Object.entries(options).filter(([key]) => REPEATING_OPTIONS.includes(key))),
    models,
    comparisons: others.flatMap(({ name, scored }) =>
      plan && first.scored && scored
        ? first.scored.views.map(({ view, repeats }, at) => ({
            model: first.name,
            against: name,
            horizon: view.horizon,
            ...compareModels(view, plan, repeats, scored.views[at].repeats),
          }))
        : [],
    ),
    notices,
  };
}
