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
  { labels, weights }: Outcomes,
): Inference {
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
  const isWeighted = !areEqual(weights);
  return {
    influences,
    variance(contrast) {
      if (!isWeighted) return weights[0] * dot(solve(contrast), contrast);
      const byRow = influences(contrast);
      return dot(byRow, byRow);
    },
  };
}
