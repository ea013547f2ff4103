import { leakyRelu, relu, sigmoid, type Tensor, tanh } from "@islet/core/tensor";
import { z } from "zod";
import { batchNorm, dense, dropout, linear } from "./layers.ts";
import type { Network } from "./network.ts";
import { defineNetwork } from "./network-learner.ts";
import { dropoutOption, trainingOptions } from "./options.ts";

/** The slope of the cascade paper's Table 2. */
const LEAK = 0.02;
const ACTIVATIONS = { relu, "leaky-relu": (x: Tensor): Tensor => leakyRelu(x, LEAK), tanh, sigmoid };
const activation = z.enum(["relu", "leaky-relu", "tanh", "sigmoid"]);
const width = z.int().min(1).max(10_000);

/** The width of each hidden layer. One number is one layer. */
export function hiddenOption(widths: number[]): z.ZodDefault<z.ZodType<number[], number | number[]>> {
  return z
    .union([width.transform((units) => [units]), z.array(width).min(1)])
    .default(widths)
    .describe("The width of each hidden layer");
}

/** Multiply-adds through dense layers of these widths. */
export function denseWork(widths: readonly number[]): number {
  return widths.reduce((work, units, layer) => work + units * (widths[layer + 1] ?? 1), 0);
}

const design = z.object({
  hidden: hiddenOption([100]),
  activation: z
    .union([activation, z.array(activation).min(1)])
    .default("relu")
    .describe("relu, leaky-relu, tanh or sigmoid; a list takes turns through the layers"),
  batchNorm: z.boolean().default(false).describe("Normalise each layer over the mini-batch"),
  dropout: dropoutOption(0, "after each layer"),
});

export function mlpNetwork(settings: z.output<typeof design>): Network {
  const activations = [settings.activation].flat().map((name) => ACTIVATIONS[name]);
  return (x, scope) => {
    const top = settings.hidden.reduce((below, units, layer) => {
      const name = `hidden${layer}`;
      // Batch norm would cancel a bias.
      const sums = settings.batchNorm
        ? batchNorm(linear(below, units, scope, name), scope, `norm${layer}`)
        : dense(below, units, scope, name);
      return dropout(activations[layer % activations.length](sums), settings.dropout, scope);
    }, x);
    return dense(top, 1, scope, "head");
  };
}

export const mlp = defineNetwork({
  kind: "mlp",
  sklearn: {
    hidden: "hidden_layer_sizes",
    activation: "activation",
    epochs: "max_iter",
    learningRate: "learning_rate_init",
    batchSize: "batch_size",
    optimizer: "solver",
    earlyStopping: "early_stopping",
    patience: "n_iter_no_change",
    validationShare: "validation_fraction",
  },
  module: import.meta.url,
  summary: "Multilayer perceptron",
  options: design.extend(trainingOptions.shape),
  space: {
    hidden: { choices: [[20], [100], [50, 50]] },
    learningRate: { type: "log", low: 1e-3, high: 3e-2 },
    optimizer: { choices: ["adam", "sgd"] },
  },
  network: mlpNetwork,
  work: ({ hidden }, features) => denseWork([features, ...hidden]),
});
