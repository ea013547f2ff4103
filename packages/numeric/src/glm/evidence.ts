// Ridge penalties under which the data are likeliest, by MacKay's (1992) updates on the quadratic round a fit. They need no folds.
import { bounded, dot, groupBy, sumOf } from "../arrays.ts";
import { type Gram, ridgeSolver, rowOfGram } from "./cholesky.ts";
import type { LinearModel } from "./linear-model.ts";

/** Columns whose coefficients have one prior variance. Groups of one family have variances that are alike. */
export interface PriorGroup {
  readonly columns: readonly number[];
  readonly family: number;
}

export interface EvidenceOptions {
  readonly rounds: number;
  /** How many well-determined coefficients a family's variance counts for in each of its groups. */
  readonly pooling: number;
  /** The least ridge and the greatest. */
  readonly bounds: readonly [number, number];
}

/** `fit` is the solution under `ridges`, which have one for each column, and `hessian` is the loss's there. */
export function ridgesByEvidence(
  fit: LinearModel,
  ridges: Float64Array,
  hessian: Gram,
  groups: readonly PriorGroup[],
  { rounds, pooling, bounds }: EvidenceOptions,
): Float64Array {
  const point = Float64Array.of(0, ...fit.coefficients);
  const target = point.map((value, at) => (ridges[at - 1] ?? 0) * value + dot(point, rowOfGram(hessian, at)));
  const next = ridges.slice();
  for (let round = 0; round < rounds; round++) {
    const solve = ridgeSolver(hessian, (at) => next[at - 1] ?? 0);
    const [coefficients, variances] = [solve(target), solve.inverseDiagonal()];
    const sums = groups.map(({ columns, family }) => ({
      columns,
      family,
      squares: sumOf(columns.map((at) => coefficients[at + 1] ** 2)),
      determined: sumOf(columns.map((at) => Math.max(0, 1 - next[at] * variances[at + 1]))),
    }));
    for (const family of groupBy(sums, (sum) => sum.family).values()) {
      const pooled = sumOf(family.map((sum) => sum.squares)) / sumOf(family.map((sum) => sum.determined));
      for (const { columns, squares, determined } of family) {
        const ridge = (determined + pooling) / (squares + pooling * pooled) || bounds[1];
        for (const column of columns) next[column] = bounded(ridge, ...bounds);
      }
    }
  }
  return next;
}
