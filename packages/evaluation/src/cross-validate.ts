import {
  childSeed,
  createContext,
  type Dataset,
  type FitContext,
  type FitTask,
  type FittedLearner,
  fitAll,
  InputError,
  type LearnerSpec,
  possibleFolds,
  prevalenceOf,
  repeatedFolds,
  type Split,
  take,
} from "@islet/core";
import type { TestedFold } from "./measure.ts";
import { type Metrics, scoreFolds } from "./score.ts";

export interface FoldOptions {
  readonly folds?: number;
  readonly repeats?: number;
}

/** Each repeat's stratified folds, with groups kept whole. */
export function planFolds(
  data: Dataset,
  { folds = 10, repeats = 1 }: FoldOptions = {},
  context = createContext(),
): Split[][] {
  if (possibleFolds(data, 2, 0).length === 0) {
    throw new InputError(
      "Only one patient has the rarer outcome, so no score can be measured. Add patients, or use --no-evaluate.",
    );
  }
  const plan = repeatedFolds(data, folds, repeats, childSeed(context.seed, "folds"));
  if (plan[0].length < folds) {
    context.onNotice(
      `Only ${plan[0].length} patients have the rarer outcome, so there are that many folds and not ${folds}.`,
    );
  }
  return plan;
}

export interface CrossValidationOptions {
  /** Each repeat's splits. The default is ten stratified folds. */
  readonly plan?: readonly (readonly Split[])[];
  /** The default is the prevalence among each fold's training rows. */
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
  const { plan = planFolds(data, {}, context), threshold, fitFinal, keepFolds } = options;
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
    results.splice(0, splits.length).map((result, fold): ValidatedFold => {
      const { train, test } = splits[fold];
      return {
        rows: test,
        risks: result.risks as Float64Array,
        threshold:
          threshold ?? prevalenceOf({ labels: take(data.labels, train), weights: take(data.weights, train) }),
        fitted: result.fitted,
      };
    }),
  );
  return {
    metrics: scoreFolds(data, repeats),
    repeats,
    fitted,
    seconds: (performance.now() - started) / 1000,
  };
}
