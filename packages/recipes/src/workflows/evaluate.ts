import type { Cohort } from "@islet/cohort";
import type { Dataset, LearnerSpec } from "@islet/core";
import { innerLearner, kindsIn } from "@islet/core/specs";
import { type CrossValidationOptions, crossValidate, type Plan } from "@islet/evaluation";
import type { DataSource } from "@islet/tables";
import { buildSpecs, type ModelChoice, nameOf, readsSteps } from "../catalogue/build-specs.ts";
import { checkImputed } from "../catalogue/imputation.ts";
import { assembleEvaluation, type Evaluation } from "../results/evaluation.ts";
import type { ModelRun } from "../results/models.ts";
import { type OutOfFoldRisk, outOfFoldRisks } from "../results/out-of-fold.ts";
import { type Given, type Planned, settledOptions } from "./options.ts";
import { scoreBaseline, scoreExisting, scoreSizes } from "./rivals.ts";
import { type Run, withRun } from "./run.ts";
import { openStudy, planOf, type StudyOptions, specsFor, viewOptionsOf } from "./study.ts";

export type EvaluateOptions = Given<"evaluate">;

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
    const keepFolds = [...kindsIn(specs[at])].some(({ definition }) => definition.selects);
    const scored = await crossValidate(specs[at], data, { ...options, keepFolds }, run.context(label));
    runs.push({ name, spec: specs[at], scored, seconds: scored.seconds, fitted: scored.fitted });
  }
  return runs;
}

/** The specs, and then all that the options set the first beside. `models` are the user's choices. */
export async function scoreAll(
  models: readonly ModelChoice[],
  specs: readonly LearnerSpec[],
  cohort: Cohort,
  options: StudyOptions,
  { plan, fitFinal }: { plan: Plan; fitFinal?: boolean },
  run: Run,
): Promise<ModelRun[]> {
  const { data } = cohort;
  const scoring = { plan, ...viewOptionsOf(options) };
  // These are quick, and a slip in them should not wait for the model.
  const existing = await scoreExisting(
    cohort,
    plan,
    { ...scoring, readAs: options.readAs },
    run.context("existing scores"),
  );
  const baseline = options.baseline
    ? [await scoreBaseline(specs[0], data, options.baseline, scoring, run.context("baseline"))]
    : [];
  const [first, ...others] = await scoreEach(specs, data, { ...scoring, fitFinal }, run);
  const most = options.maxFeatures ?? (innerLearner(specs[0]).maxFeatures as number | undefined);
  const specOf = (maxFeatures: number): LearnerSpec =>
    specsFor(models, { ...options, maxFeatures }, cohort)[0];
  const bySize =
    most && first.scored
      ? await scoreSizes(specOf, most, first.scored.metrics, data, scoring, run)
      : undefined;
  return [{ ...first, bySize }, ...others, ...baseline, ...existing];
}

/** Compares models on the same folds. */
export async function evaluate(source: DataSource, given: Planned<EvaluateOptions>): Promise<Evaluated> {
  const options = await settledOptions("evaluate", source, given);
  // A slip in the models is refused before the table is read.
  checkImputed(buildSpecs(options.models, options.set, options), options.imputations);
  const study = await openStudy(source, options, { steps: options.models.some(readsSteps) });
  const specs = specsFor(options.models, options, study.cohort);

  return withRun(options, async (run) => {
    const plan = planOf(study.cohort, options, run.context("folds"));
    const runs = await scoreAll(options.models, specs, study.cohort, options, { plan }, run);
    const evaluation = await assembleEvaluation(study, options, plan, runs, await run.notices());
    return { evaluation, outOfFold: () => outOfFoldRisks(runs, study.cohort) };
  });
}
