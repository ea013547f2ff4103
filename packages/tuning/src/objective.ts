import { type Dataset, type FitContext, outOfFold } from "@islet/core";
import type { Candidate } from "@islet/core/executor";
import { didNotConverge, type View, viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import type { Split } from "@islet/core/resampling";
import { childSeed, lossOf, meanOf, type Score, take } from "@islet/numeric";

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
      const candidates = trials.map(({ spec, data }) => ({ spec, data, seed }));
      return (await outOfFold(candidates, splits, "nothing", context)).map(({ risks }) => risks);
    } catch (error) {
      if (!didNotConverge(error)) throw error;
      return trials.length === 1
        ? [undefined]
        : (await Promise.all(trials.map((trial) => heldOutRisks([trial])))).flat();
    }
  }

  function meanLoss(data: Dataset, risks: Float64Array): number {
    views ??= viewsOf(data);
    const losses = views.flatMap(({ labels, weights, position }) => {
      const ofView = risksAt(risks, labels.length, position);
      return splits.map(({ test }) =>
        lossOf(score, take(labels, test), take(ofView, test), take(weights, test)),
      );
    });
    return meanOf(losses.filter((loss) => !Number.isNaN(loss)));
  }

  return async (trials) => {
    const byKey = new Map(trials.map((trial) => [trial.key, trial]));
    const fresh = [...byKey.values()].filter(({ key }) => !known.has(key));
    for (const [at, risks] of (await heldOutRisks(fresh)).entries())
      known.set(fresh[at].key, risks ? meanLoss(fresh[at].data, risks) : Infinity);
    return trials.map(({ key }) => known.get(key) ?? Infinity);
  };
}
