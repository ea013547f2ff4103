import type { FitContext } from "@islet/core";
import { outOfFold } from "@islet/core";
import type { Candidate, Split } from "@islet/core/resampling";
import type { Score } from "@islet/numeric";
import { childSeed, lossOf, meanOf, take } from "@islet/numeric";

/** Equal keys are the same trial, which is fitted once. */
export interface Trial extends Omit<Candidate, "seed"> {
  readonly key: string;
}

/** Returns a function that gives trials' mean losses over the same inner folds, with the same seed. */
export function trialLosses(
  splits: readonly Split[],
  score: Score,
  context: FitContext,
): (trials: readonly Trial[]) => Promise<number[]> {
  const known = new Map<string, number>();
  const seed = childSeed(context.seed, "trials");
  return async (trials) => {
    const fresh = [
      ...new Map(trials.filter(({ key }) => !known.has(key)).map((one) => [one.key, one])).values(),
    ];
    const results = await outOfFold(
      fresh.map(({ spec, data }) => ({ spec, data, seed })),
      splits,
      "nothing",
      context,
    );
    for (const [at, { key, data }] of fresh.entries()) {
      const losses = splits.map(({ test }) =>
        lossOf(score, take(data.labels, test), take(results[at].risks, test), take(data.weights, test)),
      );
      known.set(key, meanOf(losses.filter((loss) => !Number.isNaN(loss))));
    }
    return trials.map(({ key }) => known.get(key) as number);
  };
}
