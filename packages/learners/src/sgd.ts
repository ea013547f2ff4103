import { defineLearner, InputError, numbersOf } from "@islet/core";
import { createRandom, type LinearModel, logOdds, prevalenceOf, range, shuffle, sumOf } from "@islet/numeric";
import { packRowMajor, padded } from "@islet/numeric/kernels";
import { z } from "zod";
import { withKernels } from "./kernels.ts";
import { linearRisks } from "./linear.ts";

export const sgd = defineLearner({
  kind: "sgd",
  sklearn: { epochs: "max_iter", learningRate: "eta0", ridge: "alpha" },
  module: import.meta.url,
  summary: "Logistic regression by stochastic gradient descent, one row at a time",
  options: z.object({
    epochs: z.int().min(1).default(40).describe("Passes over the rows"),
    learningRate: z
      .number()
      .positive()
      .default(0.04)
      .describe("The first epoch's step; it falls in a line to near zero"),
    ridge: z.number().min(0).default(1e-4).describe("The penalty beside the mean loss"),
  }),
  space: {
    learningRate: { type: "log", low: 1e-3, high: 0.3 },
    ridge: { type: "log", low: 1e-6, high: 0.1 },
  },
  seconds: ({ epochs }, { rows, columns }) => epochs * rows * (3e-8 + columns * 3e-10),

  fit({ epochs, learningRate, ridge }, data, { seed }): LinearModel {
    const { rows, columns } = data.table;
    const width = padded(columns.length);
    const layout = {
      x: [Float32Array, rows * width],
      targets: [Float32Array, 2 * rows],
      order: [Int32Array, rows, range(rows)],
      coefficients: [Float32Array, width],
    } as const;
    return withKernels(layout, ({ x, targets, order, coefficients }, kernels) => {
      packRowMajor(numbersOf(data.table), width, x);
      const scale = rows / sumOf(data.weights);
      for (let row = 0; row < rows; row++) {
        targets[2 * row] = data.labels[row];
        targets[2 * row + 1] = data.weights[row] * scale;
      }

      const random = createRandom(seed);
      let intercept = logOdds(prevalenceOf(data));
      for (let epoch = 0; epoch < epochs; epoch++) {
        shuffle(order, random);
        const rate = learningRate * (1 - epoch / epochs);
        intercept = kernels.sgdEpoch({
          x,
          width,
          targets,
          order,
          rows,
          coefficients,
          intercept,
          rate,
          ridge,
        });
      }
      if (!Number.isFinite(intercept + sumOf(coefficients)))
        throw new InputError("sgd diverged. Lower learningRate, or scale the columns.");
      return { intercept, coefficients: Float64Array.from(coefficients.subarray(0, columns.length)) };
    });
  },
  ...linearRisks,
});
