// TabM (Gorishniy, Kotelnikov and Babenko, 2024): an ensemble of MLPs that share their matrices, each with
// its own scales and biases.

import { add, concat, constant, matmul, mul, relu, reshape, sub, type Tensor } from "@islet/core/tensor";
import { randomNormal } from "@islet/numeric";
import { z } from "zod";
import { dropout } from "./layers.ts";
import { denseWork, hiddenOption } from "./mlp.ts";
import { fanIn, type Initializer, type Network, type Scope } from "./network.ts";
import { defineNetwork } from "./network-learner.ts";
import { dropoutOption, trainingOptionsWith } from "./options.ts";

/** The paper's piecewise-linear embeddings have bins at quantiles. These are fixed, for standardised columns. */
const KNOTS = [-1, 0, 1];

const design = z.object({
  heads: z.int().min(1).default(8).describe("Members that share the matrices"),
  hidden: hiddenOption([48, 48]),
  embedding: z
    .int()
    .min(0)
    .default(4)
    .describe("The width of each column's piecewise-linear embedding; 0 for none"),
  dropout: dropoutOption(0.1, "after each layer"),
});

/** [members, columns, patients] to [members, columns x width, patients]. It starts linear, as in the paper's version B. */
function embed(x: Tensor, width: number, scope: Scope): Tensor {
  const [members, columns, patients] = x.shape;
  const values = reshape(x, [members, columns, 1, patients]);
  const basis = concat([values, relu(sub(values, constant(KNOTS, [KNOTS.length, 1])))], 2);
  const terms = 1 + KNOTS.length;
  const initial: Initializer = (random, position) =>
    position % terms === 0 ? (2 * random() - 1) * Math.sqrt(3) : 0;
  const shape = [columns, width, terms];
  const weight = scope.parameter({ name: "embedding", shape, initial, decays: true });
  return reshape(matmul(weight, basis), [members, columns * width, patients]);
}

export function tabmNetwork({ heads, hidden, embedding, dropout: rate }: z.output<typeof design>): Network {
  return (x, scope) => {
    const [members, , patients] = x.shape;
    const perHead = (name: string, shape: number[], initial: Initializer): Tensor =>
      scope.parameter({ name, shape: [heads, ...shape], initial });
    const embedded = embedding > 0 ? embed(x, embedding, scope) : x;

    // [members, heads, units, patients].
    let top = reshape(embedded, [members, 1, embedded.shape[1], patients]);
    for (const [layer, units] of hidden.entries()) {
      const [name, inputs] = [`layer${layer}`, top.shape[2]];
      const initial = fanIn(inputs);
      const shared = scope.parameter({
        name: `${name}.weight`,
        shape: [1, units, inputs],
        initial,
        decays: true,
      });
      // Only the first scale starts at random, and it alone sets the heads apart.
      const before = perHead(`${name}.before`, [1, inputs], layer === 0 ? randomNormal : () => 1);
      const after = perHead(`${name}.after`, [units, 1], () => 1);
      // Scaling the matrix costs less than scaling a batch's activations.
      const product = matmul(mul(mul(shared, before), after), top);
      top = dropout(relu(add(product, perHead(`${name}.bias`, [units, 1], initial))), rate, scope);
    }

    const initial = fanIn(top.shape[2]);
    const product = matmul(perHead("head.weight", [1, top.shape[2]], initial), top);
    return reshape(add(product, perHead("head.bias", [1, 1], initial)), [members, heads, patients]);
  };
}

export const tabm = defineNetwork({
  kind: "tabm",
  module: import.meta.url,
  summary: "TabM: many small networks that share weights, on embedded columns",
  options: design.extend(
    trainingOptionsWith({
      optimizer: "adamw",
      learningRate: 4e-3,
      weightDecay: 3e-4,
      batchSize: 64,
      patience: 16,
    }),
  ),
  space: { learningRate: { type: "log", low: 1e-3, high: 1e-2 }, dropout: { choices: [0, 0.2] } },
  network: tabmNetwork,
  work: ({ heads, hidden, embedding }, features) =>
    heads * denseWork([features * (embedding || 1), ...hidden]),
});
