import {
  createContext,
  type Dataset,
  type FitContext,
  type FittedLearner,
  fitAll,
  type LearnerSpec,
} from "@islet/core";
import type { FitTask } from "@islet/core/executor";
import { childSeed } from "@islet/numeric";
import type { TestedFold } from "./measure.ts";
import { type Plan, planFolds } from "./plans.ts";
import type { Metrics } from "./score.ts";
import { type ScoredView, scoreViews, type ViewOptions } from "./score-views.ts";

export interface CrossValidationOptions extends ViewOptions {
  /** Each repeat's splits. The default is ten stratified folds. */
  readonly plan?: Plan;
  /** Also fit on all rows, alongside the folds. */
  readonly fitFinal?: boolean;
  /** Return each fold's model. */
  readonly keepFolds?: boolean;
}

export interface ValidatedFold extends Omit<TestedFold, "threshold"> {
  readonly fitted?: FittedLearner;
}

export interface CrossValidation {
  /** With follow-up, those at the last horizon. */
  readonly metrics: Metrics;
  readonly views: readonly ScoredView[];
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
  const { plan = planFolds(data, {}, context), fitFinal, keepFolds } = options;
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
    results
      .splice(0, splits.length)
      .map(({ risks = new Float64Array(), fitted }, fold) => ({ rows: splits[fold].test, risks, fitted })),
  );
  const views = scoreViews(data, repeats, options);
  const seconds = (performance.now() - started) / 1000;
  return { metrics: views[views.length - 1].metrics, views, repeats, fitted, seconds };
}
