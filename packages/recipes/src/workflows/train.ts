import { type Dataset, exportModel, type FittedLearner, fitAll, type LearnerSpec } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import { checkOptions, kindsIn, refusePatientRows } from "@islet/core/specs";
import type { Concordance, Metrics } from "@islet/evaluation";
import { finalTask } from "@islet/evaluation";
import { prevalenceOf } from "@islet/numeric";
import type { Development } from "@islet/runtime";
import type { DataSource } from "@islet/tables";
import { z } from "zod";
import { buildSpecs, nameOf } from "../catalogue/build-specs.ts";
import { DEFAULT_MODEL } from "../catalogue/models.ts";
import { fillsOf } from "../results/equation.ts";
import type { Validation } from "../results/evaluation.ts";
import { assembleEvaluation, type ModelRun } from "../results/evaluation.ts";
import { driversOf } from "../results/insights.ts";
import { outOfFoldRisks } from "../results/out-of-fold.ts";
import { type Evaluated, scoreEach } from "./evaluate.ts";
import { type Run, withRun } from "./run.ts";
import { comparatorFor, modelChoice, openStudy, planOf, studyOptions, viewOptionsOf } from "./study.ts";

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
    const comparator = comparatorFor(options);
    const specs =
      nameOf(spec) === comparator
        ? [spec]
        : [spec, ...buildSpecs([comparator], {}, { followUp: options.followUp })];
    const runs = plan
      ? await scoreEach(specs, data, { plan, ...viewOptionsOf(options), fitFinal: true }, run)
      : [await fitOnly(spec, data, run)];
    const fitted = runs[0].fitted as FittedLearner;
    if (options.explain) runs[0] = { ...runs[0], importance: await driversOf(fitted, data, options.seed) };
    const evaluation = await assembleEvaluation(study, options, plan, runs, await run.notices());
    const { rows, positives, patients, positivePatients, groupColumn, validation, seed, threshold } =
      evaluation;
    const development: FullDevelopment = {
      rows,
      positives,
      patients,
      positivePatients,
      groupColumn,
      model: runs[0].name,
      summary: evaluation.models[0].summary,
      cuts: Object.fromEntries(subgroups.flatMap(({ name, cuts }) => (cuts ? [[name, cuts]] : []))),
      labels: evaluation.labels,
      validation,
      metrics: runs[0].scored?.metrics,
      weightColumn: study.cohort.weightColumn,
      horizons: evaluation.models[0].horizons?.map(({ horizon, metrics }) => ({ horizon, metrics })),
      concordance: evaluation.models[0].concordance,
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
      horizons: study.cohort.horizons?.map((own, at) => ({
        ...own,
        threshold: options.threshold ?? prevalenceOf(viewsOf(data)[at]),
      })),
      spec,
      seed,
      evaluation: development,
      allowPatientRows,
    });
    return { onnx, fitted, evaluation, outOfFold: () => outOfFoldRisks(runs.slice(0, 1), study.cohort) };
  });
}

/** A model file's account of its development, as `train` writes it. */
export interface FullDevelopment extends Development {
  readonly validation?: Validation;
  readonly metrics?: Metrics;
  readonly horizons?: readonly { readonly horizon: number; readonly metrics: Metrics }[];
  readonly concordance?: Concordance;
}
