// Sums over stored rows, weighted by a Gaussian of their distance: the heart of the SVM, the PNN and the oracles.
import { joinArrays, matrixOf, packColumns, padded } from "@islet/core";
import { ANY, add, constant, exp, matmul, mul, operator, sub, type Tensor } from "@islet/core/tensor";
import { withKernels } from "../kernels.ts";

export interface GaussianSums {
  /** The stored rows, by column. */
  readonly points: readonly Float32Array[];
  /** A row's weight is exp(-sum over columns of precision x difference squared). */
  readonly precisions: readonly number[];
  /** For each sum, what each stored row contributes. */
  readonly values: readonly Float64Array[];
  /** If only ratios of sums matter, the nearest row gets weight 1, so that they never all underflow. */
  readonly relative: boolean;
}

/** The part of each stored row's exponent that no query changes. */
function basesOf({ points, precisions }: GaussianSums): Float64Array {
  const bases = new Float64Array(points[0].length);
  points.forEach((values, column) => {
    for (let row = 0; row < bases.length; row++) bases[row] -= precisions[column] * values[row] * values[row];
  });
  return bases;
}

/** Each sum for each query. One query is in memory at a time. */
export function gaussianSums(model: GaussianSums, queries: readonly Float32Array[]): Float64Array[] {
  const { precisions, relative } = model;
  const [rows, columns, outputs] = [
    padded(model.points[0].length, 16),
    model.points.length,
    model.values.length,
  ];
  const layout = {
    points: [Float32Array, rows * columns],
    bases: [Float64Array, rows],
    slopes: [Float64Array, columns],
    values: [Float64Array, rows * outputs],
    exponents: [Float64Array, rows],
    out: [Float64Array, outputs],
  } as const;
  return withKernels(layout, ({ points, bases, slopes, values, exponents, out }, kernels) => {
    packColumns(model.points, rows, points);
    packColumns(model.values, rows, values);
    bases.fill(-Infinity).set(basesOf(model));
    const sums = model.values.map(() => new Float64Array(queries[0].length));
    for (let query = 0; query < queries[0].length; query++) {
      let ownPart = 0;
      for (let column = 0; column < columns; column++) {
        const value = queries[column][query];
        slopes[column] = 2 * precisions[column] * value;
        ownPart += precisions[column] * value * value;
      }
      kernels.gaussianSums(
        points.byteOffset,
        rows,
        columns,
        bases.byteOffset,
        slopes.byteOffset,
        Number(relative),
        ownPart,
        values.byteOffset,
        outputs,
        exponents.byteOffset,
        out.byteOffset,
      );
      for (let output = 0; output < outputs; output++) sums[output][query] = out[output];
    }
    return sums;
  });
}

/** Minus the weighted squared distance to each stored row, [N, rows], in double precision. */
export function closenessGraph(model: GaussianSums, columns: readonly Tensor[]): Tensor {
  const [rows, width] = [model.points[0].length, columns.length];
  const x = matrixOf(columns, "float64");
  const precisions = (shape: number[]): Tensor => constant(model.precisions, shape, "float64");
  const products = matmul(
    mul(mul(x, precisions([1, width])), 2),
    constant(joinArrays(model.points), [width, rows], "float64"),
  );
  return sub(
    add(products, constant(basesOf(model), [1, rows], "float64")),
    matmul(mul(x, x), precisions([width, 1])),
  );
}

/** Each sum, [N, 1]. */
export function gaussianSumsGraph(model: GaussianSums, columns: readonly Tensor[]): Tensor[] {
  const exponents = closenessGraph(model, columns);
  const largest = operator("ReduceMax", [exponents, constant([1], [1], "int64")], {
    type: "float64",
    shape: [ANY, 1],
  });
  const weights = exp(model.relative ? sub(exponents, largest) : exponents);
  return model.values.map((values) => matmul(weights, constant(values, [values.length, 1], "float64")));
}
