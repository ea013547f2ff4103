import {
  checkOptions,
  type Dataset,
  exportModel,
  type FittedLearner,
  fitAll,
  kindsIn,
  type LearnerSpec,
  refusePatientRows,
} from "@islet/core";
import type { DataSource } from "@islet/data-prep";
import { finalTask } from "@islet/evaluation";
import { z } from "zod";
import { buildSpecs, nameOf } from "./build-specs.ts";
import { fillsOf } from "./equation.ts";
import { type Evaluated, scoreEach } from "./evaluate.ts";
import {
  assembleEvaluation,
  type Evaluation,
  type ModelResult,
  type ModelRun,
  outOfFoldRisks,
} from "./evaluation.ts";
import { driversOf } from "./insights.ts";
import { DEFAULT_MODEL } from "./models.ts";
import { type Run, withRun } from "./run.ts";
import { modelChoice, openStudy, planOf, studyOptions } from "./study.ts";

const trainOptions = studyOptions.extend({
  model: modelChoice.default(DEFAULT_MODEL),
  /** Needed for a model that stores its training rows, such as knn. Its file is then patient data. */
  allowPatientRows: z.boolean().default(false),
  /** Adds a quick SHAP ranking to the evaluation, for its report. */
  explain: z.boolean().default(false),
  /** False only fits. */
  evaluate: z.boolean().default(true),
});
export type TrainOptions = z.input<typeof trainOptions>;

export interface Trained extends Evaluated {
  /** The model file. */
  readonly onnx: Uint8Array;
  readonly fitted: FittedLearner;
}

/** What a model file says of its own development. No time goes in, so that one seed gives the same bytes. */
export interface Development
  extends Pick<Evaluation, "rows" | "positives" | "groupColumn" | "validation">,
    Partial<Pick<Evaluation, "patients" | "positivePatients">>,
    Pick<ModelResult, "metrics"> {
  readonly model: string;
  readonly summary?: string;
  /** Where each measurement of `subgroup` was cut. */
  readonly cuts?: Readonly<Record<string, readonly number[]>>;
}

const BASELINE = "logistic";

async function fitOnly(spec: LearnerSpec, data: Dataset, run: Run): Promise<ModelRun> {
  const started = performance.now();
  const context = run.context(nameOf(spec));
  const [{ fitted }] = await fitAll([finalTask(spec, data, context)], context);
  return { name: nameOf(spec), spec, fitted, seconds: (performance.now() - started) / 1000 };
}

/** The main job: cross-validates a model beside logistic regression, fits it on all rows, and exports it. */
export async function train(source: DataSource, given: TrainOptions): Promise<Trained> {
  const options = checkOptions(trainOptions, given, "train");
  const { allowPatientRows } = options;
  const [spec] = buildSpecs([options.model], options.set, options);
  // A learner inside a selector only judges, and is not saved.
  if (!allowPatientRows) refusePatientRows(kindsIn(spec, ({ role }) => role === "learner"));
  const study = await openStudy(source, options);
  const { data, fields, missing, outcome, columns, subgroups } = study.cohort;

  return withRun(options, async (run) => {
    const plan = options.evaluate ? planOf(study.cohort, options, run.context("folds")) : undefined;
    const specs = nameOf(spec) === BASELINE ? [spec] : [spec, ...buildSpecs([BASELINE])];
    const runs = plan
      ? await scoreEach(specs, data, { plan, threshold: options.threshold, fitFinal: true }, run)
      : [await fitOnly(spec, data, run)];
    const fitted = runs[0].fitted as FittedLearner;
    if (options.explain) runs[0] = { ...runs[0], importance: await driversOf(fitted, data, options.seed) };
    const evaluation = await assembleEvaluation(study, options, plan, runs, await run.notices());
    const { rows, positives, patients, positivePatients, groupColumn, validation, seed, threshold } =
      evaluation;
    const development: Development = {
      rows,
      positives,
      patients,
      positivePatients,
      groupColumn,
      model: runs[0].name,
      summary: evaluation.models[0].summary,
      cuts: Object.fromEntries(subgroups.flatMap(({ name, cuts }) => (cuts ? [[name, cuts]] : []))),
      validation,
      metrics: runs[0].scored?.metrics,
    };
    const fills = new Map(
      fillsOf(fitted, data).map(({ column, value }) => [column, value && Number(value.toPrecision(4))]),
    );
    const onnx = exportModel(fitted, {
      fields: fields.map((field) => ({ ...field, fill: fills.get(field.name) })),
      columns,
      missing,
      outcome,
      threshold,
      spec,
      seed,
      evaluation: development,
      allowPatientRows,
    });
    return { onnx, fitted, evaluation, outOfFold: () => outOfFoldRisks(runs.slice(0, 1), study.cohort) };
  });
}
