// Sums over stored rows, weighted by a Gaussian of their distance: the heart of the SVM, the PNN and the oracles.

import { matrixOf } from "@islet/core";
import {
  ANY,
  add,
  cast,
  concat,
  constant,
  exp,
  filled,
  matmul,
  mul,
  operator,
  split,
  sub,
  sum,
  type Tensor,
  transpose,
} from "@islet/core/tensor";
import { joinArrays } from "@islet/numeric";
import { packColumns, packTiles, padded } from "@islet/numeric/kernels";
import { withKernels } from "../kernels.ts";

interface Gaussians {
  /** The stored rows, by column. */
  readonly points: readonly Float32Array[];
  /** A row's weight is exp(-sum over columns of precision x difference squared). */
  readonly precisions: readonly number[];
}

export interface GaussianSums extends Gaussians {
  /** For each sum, what each stored row contributes. */
  readonly values: readonly Float64Array[];
  /**
   * If only ratios of sums matter, the nearest row gets weight 1, so that they never all underflow. Such sums do not
   * cancel, so the graph's weights are single precision.
   */
  readonly relative: boolean;
}

/** The part of each stored row's exponent that no query changes. */
function basesOf({ points, precisions }: Gaussians): Float64Array {
  const bases = new Float64Array(points[0].length);
  points.forEach((values, column) => {
    for (let row = 0; row < bases.length; row++) bases[row] -= precisions[column] * values[row] * values[row];
  });
  return bases;
}

/** Each sum for each query. One query is in memory at a time. */
export function gaussianSums(model: GaussianSums, queries: readonly Float32Array[]): Float64Array[] {
  const { precisions, relative } = model;
  const rows = padded(model.points[0].length, 16);
  const [columns, outputs] = [model.points.length, model.values.length];
  const layout = {
    points: [Float64Array, rows * columns],
    bases: [Float64Array, rows],
    slopes: [Float64Array, columns],
    values: [Float64Array, rows * outputs],
    exponents: [Float64Array, rows],
  } as const;
  return withKernels(layout, ({ points, bases, slopes, values, exponents }, kernels) => {
    packTiles(model.points, points);
    packColumns(model.values, rows, values);
    bases.fill(-Infinity).set(basesOf(model));
    const byOutput = model.values.map((_, output) => values.subarray(output * rows));
    const sums = model.values.map(() => new Float64Array(queries[0].length));
    for (let query = 0; query < queries[0].length; query++) {
      let queryPart = 0;
      for (let column = 0; column < columns; column++) {
        const value = queries[column][query];
        slopes[column] = 2 * precisions[column] * value;
        queryPart += precisions[column] * value * value;
      }
      const largest = kernels.gaussianExponents({ points, rows, columns, bases, slopes, exponents });
      kernels.raise({ exponents, rows, shift: relative ? largest : queryPart });
      for (let output = 0; output < outputs; output++)
        sums[output][query] = kernels.dotWide({ one: exponents, other: byOutput[output], rows });
    }
    return sums;
  });
}

/** Minus the weighted squared distance to each stored row, [N, rows], in double precision. */
export function closenessGraph(model: Gaussians, columns: readonly Tensor[]): Tensor {
  const [rows, width] = [model.points[0].length, columns.length];
  const x = matrixOf(columns, "float64");
  const scaled = mul(x, constant(model.precisions, [1, width], "float64"));
  // One product gives all three terms of the square.
  const terms = concat([add(scaled, scaled), filled([ANY, 1], 1, x), sum(mul(scaled, x), 1)], 1);
  const factors = joinArrays([
    new Float64Array(joinArrays(model.points)),
    basesOf(model),
    new Float64Array(rows).fill(-1),
  ]);
  return matmul(terms, constant(factors, [width + 2, rows], "float64"));
}

/** Each sum, [N, 1]. */
export function gaussianSumsGraph(model: GaussianSums, columns: readonly Tensor[]): Tensor[] {
  const exponents = closenessGraph(model, columns);
  const largest = operator("ReduceMax", [exponents, constant([1], [1], "int64")], {
    type: "float64",
    shape: [ANY, 1],
  });
  const weights = exp(model.relative ? cast(sub(exponents, largest), "float32") : exponents);
  const values = transpose(
    constant(joinArrays(model.values), [model.values.length, exponents.shape[1]], weights.type),
  );
  return split(cast(matmul(weights, values), "float64"), model.values.length, 1);
}
