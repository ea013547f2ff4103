import {
  createContext,
  type Dataset,
  type FitContext,
  type FittedLearner,
  fitAll,
  type LearnerSpec,
} from "@islet/core";
import type { FitTask } from "@islet/core/executor";
import type { Split } from "@islet/core/resampling";
import { childSeed, prevalenceOf } from "@islet/numeric";
import type { TestedFold } from "./measure.ts";
import { planFolds } from "./plans.ts";
import { type Metrics, scoreFolds } from "./score.ts";

export interface CrossValidationOptions {
  /** Each repeat's splits. The default is ten stratified folds. */
  readonly plan?: readonly (readonly Split[])[];
  /** One for all folds. The default is the prevalence. */
  readonly threshold?: number;
  /** Also fit on all rows, alongside the folds. */
  readonly fitFinal?: boolean;
  /** Return each fold's model. */
  readonly keepFolds?: boolean;
}

export interface ValidatedFold extends TestedFold {
  readonly fitted?: FittedLearner;
}

export interface CrossValidation {
  readonly metrics: Metrics;
  /** Each repeat's folds, with their out-of-fold risks. */
  readonly repeats: readonly (readonly ValidatedFold[])[];
  readonly fitted?: FittedLearner;
  readonly seconds: number;
}

/** The fit on all rows. It is the same whether or not the model is also scored. */
export function finalTask(spec: LearnerSpec, data: Dataset, { seed }: FitContext): FitTask {
  return { spec, data, seed: childSeed(seed, "final") };
}

/** Repeats the whole fit in every fold, on its training rows alone, and scores it on the others. */
export async function crossValidate(
  spec: LearnerSpec,
  data: Dataset,
  options: CrossValidationOptions = {},
  context: FitContext = createContext(),
): Promise<CrossValidation> {
  const started = performance.now();
  const {
    plan = planFolds(data, {}, context),
    threshold = prevalenceOf(data),
    fitFinal,
    keepFolds,
  } = options;
  const tasks = plan.flatMap((splits, repeat) =>
    splits.map((split, fold) => ({
      spec,
      data,
      ...split,
      keep: keepFolds,
      seed: childSeed(context.seed, "fold", repeat, fold),
    })),
  );
  const results = await fitAll(fitFinal ? [finalTask(spec, data, context), ...tasks] : tasks, context);
  const fitted = fitFinal ? results.shift()?.fitted : undefined;

  const repeats = plan.map((splits) =>
    results.splice(0, splits.length).map(
      ({ risks, fitted }, fold): ValidatedFold => ({
        rows: splits[fold].test,
        risks: risks as Float64Array,
        threshold,
        fitted,
      }),
    ),
  );
  return {
    metrics: scoreFolds(data, repeats),
    repeats,
    fitted,
    seconds: (performance.now() - started) / 1000,
  };
}
