// The pieces of graph that many learners share.

import type { LinearModel, Platt } from "@islet/numeric";
import type { GraphTable } from "../specs/kind.ts";
import { add, cast, clamp, div, log, matmul, mul, sigmoid, sub } from "../tensor/math.ts";
import { concat, reshape, transpose } from "../tensor/shape.ts";
import { ANY, constant, type DataType, type Tensor } from "../tensor/tensor.ts";

/** Columns side by side, [N, columns]. */
export function matrixOf(columns: readonly Tensor[], type: DataType): Tensor {
  return cast(concat(columns, 1), type);
}

/** Columns one above another, [columns, N], which is quicker to make. */
export function rowMatrixOf(columns: readonly Tensor[], type: DataType): Tensor {
  return cast(transpose(concat(columns, 1)), type);
}

/** The scores, [N, 1], in double precision. A column with no coefficient is not read. */
export function linearGraph(
  { intercept, coefficients }: LinearModel,
  { columns, zeros }: GraphTable,
): Tensor {
  const used = columns.filter((_, column) => coefficients[column] !== 0);
  if (used.length === 0) return add(cast(zeros, "float64"), intercept);
  const slopes = coefficients.filter((coefficient) => coefficient !== 0);
  const sums = matmul(constant(slopes, [1, used.length], "float64"), rowMatrixOf(used, "float64"));
  return add(reshape(sums, [ANY, 1]), intercept);
}

export function plattGraph({ intercept, slope }: Platt, score: Tensor): Tensor {
  return sigmoid(add(mul(score, slope), intercept));
}

/** `logOddsWithin`, as a graph. */
export function logOddsGraph(risk: Tensor, floor: number): Tensor {
  const bounded = clamp(risk, floor, 1 - floor);
  return log(div(bounded, sub(1, bounded)));
}
