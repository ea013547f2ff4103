import {
  createContext,
  type Dataset,
  type FitContext,
  fitAll,
  pipeline,
  prevalence,
  type StepSpec,
} from "@islet/core";
import { describeFit, overSeries } from "@islet/core/fitting";
import { repeatedFolds } from "@islet/core/resampling";
import type { Fitted, Verdict } from "@islet/core/specs";
import { childSeed, meanOf } from "@islet/numeric";
import { selectedNames } from "./selection.ts";

export interface StableVerdict extends Verdict {
  /** The share of resamples in which the feature was selected. */
  readonly frequency: number;
}

export interface Stability {
  /** From the fit on all rows: the selected first, and the best of them first. */
  readonly features: readonly StableVerdict[];
  /** The mean Jaccard index of two resamples' selections; null with fewer than two. */
  readonly stability: number | null;
}

/** The verdicts of the last selector inside a fit, if it has one. */
export function verdictsIn(fitted: Fitted | undefined): readonly Verdict[] | undefined {
  return describeFit(fitted).findLast(({ verdicts }) => verdicts)?.verdicts;
}

/** Two empty selections agree. */
export function meanJaccard(selections: readonly ReadonlySet<string>[]): number | null {
  const indices = selections.flatMap((names, at) =>
    selections.slice(at + 1).map((other) => {
      const shared = [...names].filter((name) => other.has(name)).length;
      return names.size + other.size === 0 ? 1 : shared / (names.size + other.size - shared);
    }),
  );
  return indices.length > 0 ? meanOf(indices) : null;
}

/** Each resample leaves out one of this many stratified folds. */
const FOLDS = 5;

/** Runs steps that end in a selector on all rows, and again on resamples of four fifths of the patients. */
export async function selectionStability(
  steps: readonly StepSpec[],
  data: Dataset,
  resamples = 10,
  context: FitContext = createContext(),
): Promise<Stability> {
  const spec = overSeries({ learner: pipeline(steps, prevalence()) });
  const splits = repeatedFolds(data, FOLDS, resamples, childSeed(context.seed, "resamples"))
    .flat()
    .slice(0, resamples);
  const tasks = [undefined, ...splits].map((split, at) => ({
    spec,
    data,
    train: split?.train,
    seed: childSeed(context.seed, "selection", at),
  }));
  const [whole, ...others] = (await fitAll(tasks, context)).map(({ fitted }) => verdictsIn(fitted) ?? []);
  const selections = others.map((verdicts) => new Set(selectedNames(verdicts)));
  const features = whole
    .map((verdict) => ({
      ...verdict,
      frequency: selections.filter((names) => names.has(verdict.name)).length / selections.length,
    }))
    .sort((a, b) => Number(b.selected) - Number(a.selected) || b.score - a.score);
  return { features, stability: meanJaccard(selections) };
}
