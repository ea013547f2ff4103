// Fits of whole specs on inner folds, for the learners that hold other learners.

import { childSeed } from "@islet/numeric";
import type { Dataset } from "../dataset.ts";
import { fitAll } from "../executor/fit-all.ts";
import type { FitContext } from "../fitting/context.ts";
import type { FittedLearner } from "../specs/kind.ts";
import type { LearnerSpec } from "../specs/spec.ts";
import type { Split } from "./splits.ts";
import { stratifiedFolds } from "./splits.ts";

export interface Candidate {
  readonly spec: LearnerSpec;
  readonly data: Dataset;
  /** One for all its fits, so that what it draws at random, such as its columns, is the same throughout. */
  readonly seed: number;
}

export interface OutOfFold {
  /** Each row's risk from a fit that never saw it, or NaN if no split holds it out. */
  readonly risks: Float64Array;
  readonly fits: readonly FittedLearner[];
}

/** Stratified folds that keep groups whole. */
export function innerSplits(data: Dataset, folds: number, { seed }: FitContext): Split[] {
  return stratifiedFolds(data, folds, childSeed(seed, "folds"));
}

/** Learners of the same rows, each with a seed of its own. */
export function asMembers(specs: readonly LearnerSpec[], data: Dataset, { seed }: FitContext): Candidate[] {
  return specs.map((spec, member) => ({ spec, data, seed: childSeed(seed, "member", member) }));
}

/** `keep` says what `fits` holds: one more fit on all the rows, each fold's fit, or nothing. */
export async function outOfFold(
  candidates: readonly Candidate[],
  splits: readonly Split[],
  keep: "refit" | "folds" | "nothing",
  context: FitContext,
): Promise<OutOfFold[]> {
  const tasks = candidates.flatMap((candidate) => [
    ...(keep === "refit" ? [candidate] : []),
    ...splits.map((split) => ({ ...candidate, ...split, keep: keep === "folds" })),
  ]);
  const results = await fitAll(tasks, context);
  return candidates.map(({ data }) => {
    const own = results.splice(0, tasks.length / candidates.length);
    const { rows } = data.table;
    const tested = own.slice(-splits.length).map((result) => result.risks as Float64Array);
    const times = tested[0].length / splits[0].test.length;
    const risks = new Float64Array(times * rows).fill(Number.NaN);
    for (const [fold, { test }] of splits.entries())
      for (let time = 0; time < times; time++)
        for (let at = 0; at < test.length; at++)
          risks[time * rows + test[at]] = tested[fold][time * test.length + at];
    return { risks, fits: own.flatMap(({ fitted }) => fitted ?? []) };
  });
}
