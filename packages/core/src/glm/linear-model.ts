import { rowMatrixOf } from "../fitted.ts";
import type { GraphTable } from "../kind.ts";
import { add, cast, matmul } from "../tensor/math.ts";
import { reshape } from "../tensor/shape.ts";
import { ANY, constant, type Tensor } from "../tensor/tensor.ts";

export interface LinearModel {
  readonly intercept: number;
  readonly coefficients: Float64Array;
}

export function linearScores(
  model: LinearModel,
  columns: readonly Float32Array[],
  rows: number,
): Float64Array {
  const scores = new Float64Array(rows).fill(model.intercept);
  columns.forEach((values, column) => {
    const coefficient = model.coefficients[column];
    if (coefficient !== 0) for (let row = 0; row < rows; row++) scores[row] += coefficient * values[row];
  });
  return scores;
}

/** The scores, [N, 1], in double precision. A column with no coefficient is not read. */
export function linearGraph(
  { intercept, coefficients }: LinearModel,
  { columns, zeros }: GraphTable,
): Tensor {
  const used = columns.filter((_, column) => coefficients[column] !== 0);
  if (used.length === 0) return add(cast(zeros, "float64"), intercept);
  const slopes = coefficients.filter((coefficient) => coefficient !== 0);
  return add(
    reshape(matmul(constant(slopes, [1, used.length], "float64"), rowMatrixOf(used, "float64")), [ANY, 1]),
    intercept,
  );
}
