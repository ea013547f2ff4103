import {
  checkOptions,
  exportModel,
  type FittedLearner,
  fitAll,
  kindsIn,
  partsOf,
  refusePatientRows,
} from "@islet/core";
import type { DataSource } from "@islet/data-prep";
import { crossValidate, finalTask, planFolds } from "@islet/evaluation";
import { verdictsIn } from "@islet/feature-selection";
import type { TunedState } from "@islet/tuning";
import { z } from "zod";
import { buildSpecs, nameOf } from "./build-specs.ts";
import type { Evaluated } from "./evaluate.ts";
import { DEFAULT_MODEL } from "./models.ts";
import { withRun } from "./run.ts";
import { describeMethod, modelChoice, openStudy, outOfFoldRisks, studyOptions } from "./study.ts";

const trainOptions = studyOptions.extend({
  model: modelChoice.default(DEFAULT_MODEL),
  /** Needed for a model that stores its training rows, such as knn. Its file is then patient data. */
  allowPatientRows: z.boolean().default(false),
  /** False only fits. */
  evaluate: z.boolean().default(true),
});
export type TrainOptions = z.input<typeof trainOptions>;

export interface Trained extends Evaluated {
  /** The model file. */
  readonly onnx: Uint8Array;
  readonly fitted: FittedLearner;
}

/** The main job: cross-validates a model, fits it on all rows, and exports it. */
export async function train(source: DataSource, given: TrainOptions): Promise<Trained> {
  const options = checkOptions(trainOptions, given, "train");
  const [spec] = buildSpecs([options.model], options.set, options);
  const { allowPatientRows } = options;
  // A learner inside a selector only judges, and is not saved.
  if (!allowPatientRows) refusePatientRows(kindsIn(spec, ({ role }) => role === "learner"));
  const name = nameOf(options.model);
  const { cohort, summary } = await openStudy(source, options);
  const { data, fields, missing, outcome } = cohort;

  return withRun(options, async (run) => {
    const started = performance.now();
    const context = run.context(name);
    const plan = options.evaluate ? planFolds(data, options, context) : undefined;
    const scored =
      plan &&
      (await crossValidate(spec, data, { plan, threshold: options.threshold, fitFinal: true }, context));
    const fitted = (scored ?? (await fitAll([finalTask(spec, data, context)], context))[0])
      .fitted as FittedLearner;
    const seconds = (performance.now() - started) / 1000;

    const method = describeMethod(cohort, options, plan);
    const tuned = ([...partsOf(fitted)].find(({ kind }) => kind === "tuned")?.state as TunedState | undefined)
      ?.chosen;
    const selected = verdictsIn(fitted)
      ?.filter((verdict) => verdict.selected)
      .map((verdict) => verdict.name);
    const metrics = scored?.metrics;
    const { seed, threshold, validation } = method;
    // No time goes in the file, so that one seed gives the same bytes.
    const development = {
      rows: summary.rows,
      positives: summary.positives,
      model: name,
      validation,
      metrics,
    };
    return {
      onnx: exportModel(fitted, {
        fields,
        missing,
        outcome,
        threshold,
        spec,
        seed,
        evaluation: development,
        allowPatientRows,
      }),
      fitted,
      evaluation: {
        ...summary,
        ...method,
        models: [{ name, seconds, metrics, selected, tuned, spec }],
        notices: await run.notices(),
      },
      outOfFold: () => (scored ? outOfFoldRisks(name, scored, cohort) : []),
    };
  });
}
