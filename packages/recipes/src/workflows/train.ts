import type { Cohort } from "@islet/cohort";
import { type Dataset, type FittedLearner, fitAll, type LearnerSpec } from "@islet/core";
import { lastViewOf, summarised } from "@islet/core/fitting";
import { fieldsReadBy } from "@islet/core/model-file";
import { singlePatients } from "@islet/core/resampling";
import { finalTask } from "@islet/evaluation";
import { prevalenceOf } from "@islet/numeric";
import type { DataSource } from "@islet/tables";
import { nameOf, readsSteps, regressionFor } from "../catalogue/build-specs.ts";
import { termsOf } from "../catalogue/terms.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { effectsOf } from "../results/effects.ts";
import { fillsOf } from "../results/equation.ts";
import { assembleEvaluation } from "../results/evaluation.ts";
import { driversOf } from "../results/insights.ts";
import { bootstrapRefits, instabilityOf } from "../results/instability.ts";
import { modelFileOf } from "../results/model-file.ts";
import type { ModelRun } from "../results/models.ts";
import { outOfFoldRisks } from "../results/out-of-fold.ts";

import { intervalsFrom } from "../results/risk-intervals.ts";
import type { Proposal } from "../results/study-plan.ts";
import { type Evaluated, scoreAll } from "./evaluate.ts";
import { type Given, type Planned, settledOptions } from "./options.ts";
import { openTraining, wholeProposal } from "./propose.ts";
import { type Run, withRun } from "./run.ts";
import { planOf } from "./study.ts";

export type TrainOptions = Given<"train">;

export interface Updated extends Evaluated {
  /** The model file. */
  readonly onnx: Uint8Array;
  readonly fitted: FittedLearner;
}

/** Its plan repeats the run. */
export interface Trained extends Updated, Proposal {}

async function fitOnly(spec: LearnerSpec, data: Dataset, run: Run): Promise<ModelRun> {
  const started = performance.now();
  const context = run.context(nameOf(spec));
  const [{ fitted }] = await fitAll([finalTask(spec, data, context)], context);
  return { name: nameOf(spec), spec, fitted, seconds: (performance.now() - started) / 1000 };
}

async function explained(
  whole: FittedLearner,
  { data: all, fields }: Cohort,
  seed: number,
): Promise<Partial<ModelRun>> {
  const rows = singlePatients(all);
  const [fitted, table] = summarised(whole, rows.table);
  const data = { ...rows, table };
  const importance = await driversOf(fitted, data, seed);
  const used = importance?.filter(({ value }) => value > 1e-9).map(({ feature }) => feature);
  return { importance, effects: used && (await effectsOf(fitted, { data, fields }, used, seed)) };
}

/** The main job: cross-validates a model beside logistic or Cox regression, fits it on all rows, and exports it. */
export async function train(source: DataSource, given: Planned<TrainOptions>): Promise<Trained> {
  const options = await settledOptions("train", source, given);
  const { model, allowPatientRows, bootstrap, seed } = options;
  const study = await openTraining(source, options, readsSteps(model));
  const { cohort, spec } = study;
  const { data, fields } = cohort;
  const isRegression = nameOf(spec) === methodsOf(data).regression;
  const others = isRegression ? [] : [regressionFor(options, termsOf(options, data))];

  return withRun(options, async (run) => {
    const plan = options.evaluate ? planOf(cohort, options, run.context("folds")) : undefined;
    const [first, ...rest] = plan
      ? await scoreAll([model], [spec, ...others], cohort, options, { plan, fitFinal: true }, run)
      : // Imputations are for the comparator, if the model has no use for them.
        await Promise.all(
          [spec, ...(options.imputations ? others : [])].map((each) => fitOnly(each, data, run)),
        );
    const fitted = first.fitted as FittedLearner;
    const refits = bootstrap
      ? await bootstrapRefits(spec, fitted, data, bootstrap, run.context("bootstrap"))
      : undefined;
    const finished = {
      ...first,
      ...(options.explain && (await explained(fitted, cohort, seed))),
      optimism: refits?.optimism,
      instability: refits && instabilityOf(refits, options.threshold ?? prevalenceOf(lastViewOf(data))),
    };
    const evaluation = await assembleEvaluation(
      study,
      options,
      plan,
      [finished, ...rest],
      await run.notices(),
    );
    const fills = new Map(
      fillsOf(fitted, data).map(({ column, value }) => [column, value && Number(value.toPrecision(4))]),
    );
    const read = (): number[] => fieldsReadBy(fitted, fields, cohort.histories?.visits);
    const onnx = modelFileOf(fitted, evaluation, cohort, {
      fields: fields.map((field) => ({ ...field, fill: fills.get(field.name) })),
      allowPatientRows,
      bootstrap,
      intervals: refits && (await intervalsFrom(refits, read(), run.context("intervals"))),
    });
    return {
      ...(await wholeProposal(source, options, cohort)),
      onnx,
      fitted,
      evaluation,
      outOfFold: () => outOfFoldRisks([finished], cohort),
    };
  });
}
