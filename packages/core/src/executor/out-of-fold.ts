// Fits of whole specs on inner folds, for the learners that hold other learners.

import { childSeed } from "@islet/numeric";
import type { Dataset } from "../dataset.ts";
import type { Split } from "../resampling/splits.ts";
import type { LearnerSpec } from "../spec-types.ts";
import type { FitContext } from "../specs/context.ts";
import type { FittedLearner } from "../specs/kind.ts";
import { fitAll } from "./fit-all.ts";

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
    const ofCandidate = results.splice(0, tasks.length / candidates.length);
    const { rows } = data.table;
    const tested = ofCandidate.slice(-splits.length).flatMap((result) => result.risks ?? []);
    const times = tested[0].length / splits[0].test.length;
    const risks = new Float64Array(times * rows).fill(Number.NaN);
    for (const [fold, { test }] of splits.entries())
      for (let time = 0; time < times; time++)
        for (let at = 0; at < test.length; at++)
          risks[time * rows + test[at]] = tested[fold][time * test.length + at];
    return { risks, fits: ofCandidate.flatMap(({ fitted }) => fitted ?? []) };
  });
}
