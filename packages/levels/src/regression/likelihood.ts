// What the two regressions have in common: a convex loss of one vector of parameters, for numeric's Newton solver.

import type { LinearModel, Objective } from "@islet/numeric";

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
  pointOf(sums: readonly LinearModel[]): Float64Array;
}

export interface Family {
  /** The column that each parameter multiplies, or -1 for an intercept. The first is an intercept. */
  layout(levels: number, columns: number): Iterable<number>;
  /** Lends it until `use` returns. If `isWide`, it has no Hessian, but only products with one. */
  withLikelihood<Result>(sample: Sample, isWide: boolean, use: (likelihood: Likelihood) => Result): Result;
  /** From the sums of the levels that were seen, those of all. The others get about half a patient's share. */
  widened(sums: readonly LinearModel[], seen: readonly boolean[], patients: number): LinearModel[];
  /** All rows' risks of one level after another. */
  risks(sums: readonly LinearModel[], columns: readonly Float32Array[], rows: number): Float64Array;
}
