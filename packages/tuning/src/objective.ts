import type { FitContext } from "@islet/core";
import { outOfFold } from "@islet/core";
import type { Candidate } from "@islet/core/executor";
import type { View } from "@islet/core/fitting";
import { didNotConverge, viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import type { Split } from "@islet/core/resampling";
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

  /** A trial that does not converge has no risks, and loses to any other. */
  async function heldOutRisks(trials: readonly Trial[]): Promise<(Float64Array | undefined)[]> {
    try {
      const results = await outOfFold(
        trials.map(({ spec, data }) => ({ spec, data, seed })),
        splits,
        "nothing",
        context,
      );
      return results.map(({ risks }) => risks);
    } catch (error) {
      if (!didNotConverge(error)) throw error;
      return trials.length === 1
        ? [undefined]
        : (await Promise.all(trials.map((trial) => heldOutRisks([trial])))).flat();
    }
  }

  return async (trials) => {
    const fresh = [
      ...new Map(trials.filter(({ key }) => !known.has(key)).map((one) => [one.key, one])).values(),
    ];
    const results = await heldOutRisks(fresh);
    for (const [at, { key, data }] of fresh.entries()) {
      const risks = results[at];
      if (!risks) {
        known.set(key, Infinity);
        continue;
      }
      views ??= viewsOf(data);
      const losses = views.flatMap(({ labels, weights, position }) =>
        splits.map(({ test }) =>
          lossOf(
            score,
            take(labels, test),
            take(risksAt(risks, labels.length, position), test),
            take(weights, test),
          ),
        ),
      );
      known.set(key, meanOf(losses.filter((loss) => !Number.isNaN(loss))));
    }
    return trials.map(({ key }) => known.get(key) as number);
  };
}
