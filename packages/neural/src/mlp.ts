import { relu, sigmoid, tanh } from "@islet/core/tensor";
import { z } from "zod";
import { dense } from "./layers.ts";
import { defineNetwork } from "./network-learner.ts";
import { trainingOptions } from "./options.ts";

const ACTIVATIONS = { relu, tanh, sigmoid };
const width = z.int().min(1).max(10_000);

/** The width of each hidden layer. One number is one layer. */
export function hiddenOption(widths: number[]): z.ZodType<number[], number | number[] | undefined> {
  return z
    .union([width.transform((one) => [one]), z.array(width).min(1)])
    .default(widths)
    .describe("The width of each hidden layer");
}

/** Multiply-adds through dense layers of these widths. */
export function denseWork(widths: readonly number[]): number {
  return widths.reduce((work, units, layer) => work + units * (widths[layer + 1] ?? 1), 0);
}

export const mlp = defineNetwork({
  kind: "mlp",
  module: import.meta.url,
  summary: "Multilayer perceptron",
  options: z.object({
    hidden: hiddenOption([100]),
    activation: z
      .enum(["relu", "tanh", "sigmoid"])
      .default("relu")
      .describe("The hidden layers' nonlinearity"),
    ...trainingOptions.shape,
  }),
  space: {
    hidden: { choices: [[20], [100], [50, 50]] },
    learningRate: { type: "log", low: 1e-3, high: 3e-2 },
    optimizer: { choices: ["adam", "sgd"] },
  },
  network:
    ({ hidden, activation }) =>
    (x, scope) => {
      const top = hidden.reduce(
        (below, units, layer) => ACTIVATIONS[activation](dense(below, units, scope, `hidden${layer}`)),
        x,
      );
      return dense(top, 1, scope, "head");
    },
  work: ({ hidden }, features) => denseWork([features, ...hidden]),
});
