import {
  childSeed,
  type Dataset,
  type FitContext,
  fitAll,
  type LearnerSpec,
  lossOf,
  meanOf,
  type Score,
  type Split,
  take,
} from "@islet/core";

export interface Candidate {
  /** Equal keys are the same candidate, which is fitted once. */
  readonly key: string;
  readonly spec: LearnerSpec;
  readonly data: Dataset;
}

/** Returns a function that gives candidates' mean losses over the same inner folds, with the same seeds. */
export function crossValidatedLosses(
  splits: readonly Split[],
  score: Score,
  context: FitContext,
): (candidates: readonly Candidate[]) => Promise<number[]> {
  const known = new Map<string, number>();
  return async (candidates) => {
    const fresh = [
      ...new Map(candidates.filter(({ key }) => !known.has(key)).map((one) => [one.key, one])).values(),
    ];
    const tasks = fresh.flatMap(({ spec, data }) =>
      splits.map((split, fold) => ({ spec, data, ...split, seed: childSeed(context.seed, "fold", fold) })),
    );
    const results = await fitAll(tasks, context);
    for (const { key, data } of fresh) {
      const losses = results
        .splice(0, splits.length)
        .map(({ risks }, fold) =>
          lossOf(
            score,
            take(data.labels, splits[fold].test),
            risks as Float64Array,
            take(data.weights, splits[fold].test),
          ),
        )
        .filter((loss) => !Number.isNaN(loss));
      known.set(key, meanOf(losses));
    }
    return candidates.map(({ key }) => known.get(key) as number);
  };
}
