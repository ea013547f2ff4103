import type { FitContext } from "@islet/core";
import { outOfFold } from "@islet/core";
import type { View } from "@islet/core/fitting";
import { risksAt, viewsOf } from "@islet/core/fitting";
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
  // Trials differ only in their columns.
  let views: View[] | undefined;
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
      views ??= viewsOf(data);
      const losses = views.flatMap(({ labels, weights, time }) =>
        splits.map(({ test }) =>
          lossOf(
            score,
            take(labels, test),
            take(risksAt(results[at].risks, labels.length, time), test),
            take(weights, test),
          ),
        ),
      );
      known.set(key, meanOf(losses.filter((loss) => !Number.isNaN(loss))));
    }
    return trials.map(({ key }) => known.get(key) as number);
  };
}
