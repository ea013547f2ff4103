import { gramOf, type LinearModel, linearScores, logistic, ridgeSolver, sumOf } from "@islet/core";

/** The uncertainty of weighted sums of a logistic fit's terms. A contrast lists the intercept's weight first. */
export interface Inference {
  /** From the information matrix, for independent rows. */
  variance(contrast: ArrayLike<number>): number;
  /** How far each row moves the sum. */
  influences(contrast: ArrayLike<number>): Float64Array;
}

export function inferenceFor(
  model: LinearModel,
  columns: readonly Float32Array[],
  labels: Uint8Array,
): Inference {
  const rows = labels.length;
  const risks = linearScores(model, columns, rows).map(logistic);
  const solve = ridgeSolver(
    gramOf(
      [new Float32Array(rows).fill(1), ...columns],
      risks.map((risk) => risk * (1 - risk)),
    ),
    () => 0,
  );
  return {
    variance: (contrast) => sumOf(solve(contrast).map((value, at) => value * contrast[at])),
    influences(contrast) {
      const direction = solve(contrast);
      const along = linearScores(
        { intercept: direction[0], coefficients: direction.subarray(1) },
        columns,
        rows,
      );
      return along.map((value, row) => value * (labels[row] - risks[row]));
    },
  };
}
