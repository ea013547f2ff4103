// What the two regressions have in common: a convex loss of one vector of parameters, for numeric's Newton solver.

import { bounded, type Design, type LinearModel, type Objective, withDesign } from "@islet/numeric";

/** Every level has some weight. */
export interface Sample {
  readonly columns: readonly Float32Array[];
  readonly weights: Float64Array;
  readonly level: Uint8Array;
  /** Each level's weight. */
  readonly totals: readonly number[];
}

/** Its parameters are all 0 in the best model that has no columns. */
export interface Likelihood extends Pick<Objective, "design" | "loss"> {
  /** The log odds that a vector of parameters stands for: one sum for each level but the first. */
  sumsOf(point: Float64Array): LinearModel[];
}

export interface Family {
  /** The column that each parameter multiplies, or -1 for an intercept. The first is an intercept. */
  layout(levels: number, columns: number): number[];
  likelihood(sample: Sample, design: Design, isWide: boolean): Likelihood;
  /** From the sums of the levels that were seen, those of all. The others get about half a patient's share. */
  widened(sums: readonly LinearModel[], seen: readonly boolean[], patients: number): LinearModel[];
  /** All rows' risks of one level after another. */
  risks(sums: readonly LinearModel[], columns: readonly Float32Array[], rows: number): Float64Array;
}

/** Lends the likelihood until `use` returns. As for logistic regression, many parameters are solved for with no Hessian. */
export function withLikelihood<Result>(
  family: Family,
  sample: Sample,
  use: (likelihood: Likelihood) => Result,
): Result {
  const { length } = family.layout(sample.totals.length, sample.columns.length);
  const isWide = length > bounded(sample.level.length / 4, 150, 600);
  return withDesign({ ...sample, needsGram: !isWide }, (design) =>
    use(family.likelihood(sample, design, isWide)),
  );
}
