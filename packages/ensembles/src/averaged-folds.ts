import {
  assembleRisks,
  childSeed,
  type Dataset,
  type FitContext,
  type FittedLearner,
  fitAll,
  type LearnerSpec,
  type OutOfFold,
  type Split,
} from "@islet/core";
import { averageOf } from "./voting.ts";

/** As `outOfFold`, but each learner's model is the mean of its fold models, so nothing is fitted twice. */
export async function averagedFolds(
  specs: readonly LearnerSpec[],
  data: Dataset,
  splits: readonly Split[],
  context: FitContext,
): Promise<OutOfFold[]> {
  const tasks = specs.flatMap((spec, member) =>
    splits.map((split) => ({
      spec,
      data,
      ...split,
      keep: true,
      seed: childSeed(context.seed, "member", member),
    })),
  );
  const results = await fitAll(tasks, context);
  return specs.map(() => {
    const folds = results.splice(0, splits.length);
    return {
      risks: assembleRisks(data.table.rows, splits, folds),
      fitted: averageOf(folds.map(({ fitted }) => fitted as FittedLearner)),
    };
  });
}
