import { type Dataset, defineLearner, numberColumn, numbersOf, rowMatrixOf, type Table } from "@islet/core";
import { plattGraph } from "@islet/core/fitting";
import { ANY, add, cast, constant, matmul, reshape, tanh } from "@islet/core/tensor";
import {
  createRandom,
  gramOf,
  type LinearModel,
  linearScores,
  plattRisk,
  randomNormal,
  regressLast,
} from "@islet/numeric";
import { packColumns, padded } from "@islet/numeric/kernels";
import { z } from "zod";
import { withKernels } from "./kernels.ts";
import { fitScorer, plattFoldsOption } from "./scorer.ts";

export interface HiddenLayer {
  /** [units, columns]. */
  readonly weights: Float64Array;
  readonly biases: Float64Array;
}

export function hiddenValues({ weights, biases }: HiddenLayer, table: Table): Float32Array[] {
  const [rows, columns] = [padded(table.rows), table.columns.length];
  const layout = {
    x: [Float32Array, rows * columns],
    slopes: [Float64Array, weights.length, weights],
    sums: [Float64Array, rows],
    out: [Float32Array, rows],
  } as const;
  return withKernels(layout, ({ x, slopes, sums, out }, kernels) => {
    packColumns(numbersOf(table), rows, x);

    return Array.from(biases, (bias, unit) => {
      kernels.combineColumns({ x, rows, columns, coefficients: slopes.subarray(unit * columns), out: sums });
      kernels.squash({ inputs: sums, bias, rows, out });
      return out.slice(0, table.rows);
    });
  });
}

/** Ridge regression of the labels on the columns, with a free intercept. */
export function leastSquares({ table, labels, weights }: Dataset, ridge: number): LinearModel {
  const columns = [new Float32Array(table.rows).fill(1), ...numbersOf(table), new Float32Array(labels)];
  const solution = regressLast(gramOf(columns, weights), ridge);
  return { intercept: solution[0], coefficients: solution.slice(1) };
}

export const elm = defineLearner({
  kind: "elm",
  module: import.meta.url,
  summary: "Extreme learning machine: least squares on a random hidden layer, with Platt's curve for risks",
  options: z.object({
    units: z.int().min(1).max(2000).default(100).describe("Hidden units"),
    ridge: z.number().positive().default(3).describe("The penalty on the output weights"),
    folds: plattFoldsOption,
  }),
  space: { units: { choices: [25, 50, 100, 200] }, ridge: { type: "log", low: 0.01, high: 100 } },
  seconds: ({ units, folds }, { rows, columns }) => rows * units * (columns + folds * units) * 2e-10,

  fit({ units, ridge, folds }, data, context, resampling) {
    const random = createRandom(context.seed);
    const columns = data.table.columns.length;
    const layer = {
      weights: new Float64Array(units * columns).map(() => (0.5 * randomNormal(random)) / Math.sqrt(columns)),
      biases: new Float64Array(units).map(() => 2 * random() - 1),
    };
    const hidden = (table: Table): Table => ({
      ...table,
      columns: hiddenValues(layer, table).map((values) => numberColumn("hidden", values)),
    });
    return { layer, ...fitScorer(resampling.through(hidden), folds, (rows) => leastSquares(rows, ridge)) };
  },

  predict: ({ layer, model, platt }, table) =>
    linearScores(model, hiddenValues(layer, table), table.rows).map((score) => plattRisk(platt, score)),

  toGraph({ layer: { weights, biases }, model, platt }, { columns }) {
    const units = biases.length;
    // With a patient to each column there is no Transpose, which ONNX Runtime would fuse into a product that it has only for floats.
    const x = rowMatrixOf(columns, "float64");
    const sums = matmul(constant(weights, [units, columns.length], "float64"), x);
    const hidden = cast(tanh(cast(add(sums, constant(biases, [units, 1], "float64")), "float32")), "float64");
    const scores = matmul(constant(model.coefficients, [1, units], "float64"), hidden);
    return plattGraph(platt, add(reshape(scores, [ANY, 1]), model.intercept));
  },
});
