// The evaluation that `train` and `evaluate` return, and write as JSON. It holds only aggregates.

import { tableOptions } from "@islet/cohort";
import { lastViewOf } from "@islet/core/fitting";
import { checkSignal, type Plan, patientsIn, type SampleSize, type Shift } from "@islet/evaluation";
import type { Estimate } from "@islet/numeric";
import { prevalenceOf } from "@islet/numeric";
import { type Signed, signedIn } from "../catalogue/signs.ts";
import { contrastsOf } from "../catalogue/terms.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { type Study, type StudyOptions, splitOf } from "../workflows/study.ts";
import type { CohortSummary } from "./cohort-summary.ts";
import { type Comparison, comparisonsOf, type ModelResult, type ModelRun, resultOf } from "./models.ts";
import { candidateParameters } from "./parameters.ts";
import { type TableOne, tableOneOf } from "./table-one.ts";

export interface Validation {
  readonly split: NonNullable<StudyOptions["split"]>;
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
  /** The predictors with which every fitted model's risk may only rise, or only fall. */
  readonly signs?: Signed;
  readonly models: readonly ModelResult[];
  /** The first model's scores less each other's. */
  readonly comparisons: readonly Comparison[];
  /** For an update: how far each column has moved since the old model's development. */
  readonly shifts?: readonly Shift[];
  /** For a model from `define`, or an update of one: its name, and its risk as it was typed. */
  readonly published?: { readonly name: string; readonly risk: string };
  readonly notices: readonly string[];
}

const INTERVALS =
  "95% intervals for the final model on new patients like these. They cover the sampling of patients, and " +
  "leave out other places and times, and the optimism of choosing the best of several runs.";

/** The others are paths, or are in the spec, or change no result. */
const REPEATING_OPTIONS = [
  ...Object.keys(tableOptions.shape).filter((key) => !["labels", "visits"].includes(key)),
  "method",
  "baseline",
  "bootstrap",
  "contrast",
  "increasing",
  "decreasing",
  "split",
  "folds",
  "repeats",
  "testShare",
  "threshold",
  "backend",
];

/** Every figure in the results that says whether a model ranks patients. */
function rankingsOf(model: ModelResult): Estimate[] {
  const ofViews = (model.horizons ?? model.levels ?? [model]).flatMap(({ metrics, sites }) => [
    metrics?.auc,
    sites?.auc?.summary,
  ]);
  return [...ofViews, model.concordance?.harrell].flatMap((estimate) => estimate ?? []);
}

export async function assembleEvaluation(
  { cohort, summary }: Study,
  options: Pick<StudyOptions, "seed" | "threshold" | "split" | "site" | "time" | "contrast">,
  plan: Plan | undefined,
  runs: readonly ModelRun[],
  notices: readonly string[],
): Promise<Evaluation> {
  const { data, fields } = cohort;
  const contrasts = contrastsOf(options, data.table);
  const models = await Promise.all(runs.map((run) => resultOf(run, cohort, contrasts)));
  // Selection shortens an equation, but every candidate counts.
  const printed = models.find(({ equation, selected }) => equation && !selected)?.equation;
  const parameters = printed?.terms.length ?? candidateParameters(data);
  const tested = patientsIn(data, plan?.[0].map(({ test }) => test) ?? []);
  return {
    ...summary,
    findings: [
      ...(plan ? checkSignal(models.filter(({ spec }) => spec).flatMap(rankingsOf)) : []),
      ...summary.findings,
    ],
    seed: options.seed,
    threshold: options.threshold ?? prevalenceOf(lastViewOf(data)),
    validation: plan && {
      split: splitOf(options),
      folds: plan[0].length,
      repeats: plan.length,
      tested,
      intervals: INTERVALS,
    },
    sampleSize: methodsOf(data).sampleSize(
      data,
      parameters,
      models.filter(({ spec }) => spec),
    ),
    tableOne: tableOneOf(data, fields),
    options: Object.fromEntries(Object.entries(options).filter(([key]) => REPEATING_OPTIONS.includes(key))),
    signs: signedIn(cohort),
    models,
    comparisons: plan ? comparisonsOf(runs, plan, data) : [],
    notices,
  };
}
