// TabM (Gorishniy, Kotelnikov and Babenko, 2024): an ensemble of MLPs that share their matrices, each with
// its own scales and biases.

import { add, concat, constant, matmul, mul, relu, reshape, sub, type Tensor } from "@islet/core/tensor";
import { math, type Random, randomNormal } from "@islet/numeric";
import { z } from "zod";
import { dropout } from "./layers.ts";
import { denseWork, hiddenOption } from "./mlp.ts";
import { type Initializer, type Network, type Scope, uniform } from "./network.ts";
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
  const weight = scope.parameter({
    name: "embedding",
    shape: [columns, width, terms],
    initial,
    decays: true,
  });
  return reshape(matmul(weight, basis), [members, columns * width, patients]);
}

export function tabmNetwork({ heads, hidden, embedding, dropout: rate }: z.output<typeof design>): Network {
  return (x, scope) => {
    const [members, , patients] = x.shape;
    const perHead = (name: string, shape: number[], initial: Initializer): Tensor =>
      scope.parameter({ name, shape: [heads, ...shape], initial, decays: false });
    const embedded = embedding > 0 ? embed(x, embedding, scope) : x;

    // [members, heads, units, patients].
    const top = hidden.reduce(
      (below, units, layer) => {
        const inputs = below.shape[2];
        const shared = scope.parameter({
          name: `layer${layer}.weight`,
          shape: [1, units, inputs],
          initial: uniform(math.pow(inputs, -0.5)),
          decays: true,
        });
        // Only the first scale starts at random, and it alone sets the heads apart.
        const before = perHead(`layer${layer}.before`, [1, inputs], (random: Random) =>
          layer === 0 ? randomNormal(random) : 1,
        );
        const after = perHead(`layer${layer}.after`, [units, 1], () => 1);
        // Scaling the matrix costs less than scaling a batch's activations.
        const sums = add(
          matmul(mul(mul(shared, before), after), below),
          perHead(`layer${layer}.bias`, [units, 1], uniform(math.pow(inputs, -0.5))),
        );
        return dropout(relu(sums), rate, scope);
      },
      reshape(embedded, [members, 1, embedded.shape[1], patients]),
    );

    const initial = uniform(math.pow(top.shape[2], -0.5));
    const logits = add(
      matmul(perHead("head.weight", [1, top.shape[2]], initial), top),
      perHead("head.bias", [1, 1], initial),
    );
    return reshape(logits, [members, heads, patients]);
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
