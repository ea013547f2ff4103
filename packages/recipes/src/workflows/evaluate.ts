import type { Dataset, LearnerSpec } from "@islet/core";
import { checkOptions, kindsIn } from "@islet/core/specs";
import { type CrossValidationOptions, crossValidate } from "@islet/evaluation";
import { SELECTORS } from "@islet/feature-selection";
import type { DataSource } from "@islet/tables";
import { z } from "zod";
import { buildSpecs, nameOf } from "../catalogue/build-specs.ts";
import { DEFAULT_MODEL } from "../catalogue/models.ts";
import { assembleEvaluation, type Evaluation, type ModelRun } from "../results/evaluation.ts";
import { type OutOfFoldRisk, outOfFoldRisks } from "../results/out-of-fold.ts";
import { type Run, withRun } from "./run.ts";
import { modelChoice, openStudy, planOf, studyOptions, viewOptionsOf } from "./study.ts";

const evaluateOptions = studyOptions.extend({ models: z.array(modelChoice).min(1).default([DEFAULT_MODEL]) });
export type EvaluateOptions = z.input<typeof evaluateOptions>;

export interface Evaluated {
  readonly evaluation: Evaluation;
  outOfFold(): Iterable<OutOfFoldRisk>;
}

/** Two specs of one kind are told apart by a number. */
function distinctNames(names: readonly string[]): string[] {
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}

/** Cross-validates each spec in turn, on the same plan. */
export async function scoreEach(
  specs: readonly LearnerSpec[],
  data: Dataset,
  options: CrossValidationOptions,
  run: Run,
): Promise<ModelRun[]> {
  const runs: ModelRun[] = [];
  for (const [at, name] of distinctNames(specs.map(nameOf)).entries()) {
    const label = specs.length > 1 ? `${name}, model ${at + 1} of ${specs.length}` : name;
    // Each fold's selection is kept, to see how stable it is.
    const keepFolds = [...kindsIn(specs[at])].some(({ definition }) =>
      (SELECTORS as readonly string[]).includes(definition.kind),
    );
    const scored = await crossValidate(specs[at], data, { ...options, keepFolds }, run.context(label));
    runs.push({ name, spec: specs[at], scored, seconds: scored.seconds, fitted: scored.fitted });
  }
  return runs;
}

/** Compares models on the same folds. */
export async function evaluate(source: DataSource, given: EvaluateOptions): Promise<Evaluated> {
  const options = checkOptions(evaluateOptions, given, "evaluate");
  const specs = buildSpecs(options.models, options.set, options);
  const study = await openStudy(source, options);

  return withRun(options, async (run) => {
    const plan = planOf(study.cohort, options, run.context("folds"));
    const runs = await scoreEach(specs, study.cohort.data, { plan, ...viewOptionsOf(options) }, run);
    const evaluation = await assembleEvaluation(study, options, plan, runs, await run.notices());
    return { evaluation, outOfFold: () => outOfFoldRisks(runs, study.cohort) };
  });
}
