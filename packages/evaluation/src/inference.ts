import type { Dataset } from "@islet/core";
import {
  areEqual,
  dot,
  gramOf,
  type LinearModel,
  linearScores,
  logistic,
  type Outcomes,
  ridgeSolver,
} from "@islet/numeric";

export type Counted = Outcomes & Pick<Dataset, "counts">;

/** The weight of one patient in each row. */
export function patientWeights({ weights, counts }: Counted): Float64Array {
  // Rounded, so that weights that were equal before they were multiplied are so again.
  return counts ? weights.map((weight, row) => Math.fround(weight / counts[row])) : weights;
}

/** The uncertainty of weighted sums of a logistic fit's terms. A contrast lists the intercept's weight first. */
export interface Inference {
  /** For independent rows: from the information matrix or, if their weights differ, the sandwich. */
  variance(contrast: ArrayLike<number>): number;
  /** How far each row moves the sum. */
  influences(contrast: ArrayLike<number>): Float64Array;
}

export function inferenceFor(
  model: LinearModel,
  columns: readonly Float32Array[],
  outcomes: Counted,
): Inference {
  const { labels, weights, counts } = outcomes;
  const rows = labels.length;
  const risks = linearScores(model, columns, rows).map(logistic);
  const curvatures = risks.map((risk, row) => weights[row] * risk * (1 - risk));
  const solve = ridgeSolver(gramOf([new Float32Array(rows).fill(1), ...columns], curvatures), () => 0);
  function influences(contrast: ArrayLike<number>): Float64Array {
    const direction = solve(contrast);
    const step = { intercept: direction[0], coefficients: direction.subarray(1) };
    return linearScores(step, columns, rows).map(
      (value, row) => value * weights[row] * (labels[row] - risks[row]),
    );
  }
  const each = patientWeights(outcomes);
  const isWeighted = !areEqual(each);
  return {
    influences,
    variance(contrast) {
      if (!isWeighted) return each[0] * dot(solve(contrast), contrast);
      const byRow = influences(contrast);
      return dot(byRow, counts ? byRow.map((influence, row) => influence / counts[row]) : byRow);
    },
  };
}
