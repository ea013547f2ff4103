// The two graphs that a network becomes in this process: a training step and a forward pass.

import {
  ANY,
  add,
  exp,
  gradients,
  input,
  log,
  mul,
  nodesOf,
  relu,
  reshape,
  sigmoid,
  sizeOf,
  sub,
  sum,
  type Tensor,
  transpose,
} from "@islet/core/tensor";
import { cached } from "@islet/numeric";
import { LRUCache } from "lru-cache";
import { type CompiledLoop, compileLoop, type Loop } from "./backends/loop.ts";
import { createDropouts } from "./dropout.ts";
import { pooledLogits } from "./layers.ts";
import type { Architecture, Parameter, Training } from "./network.ts";
import { optimizerFor } from "./optimizers.ts";
import type { TrainingOptions } from "./options.ts";

interface Layout {
  readonly parameters: readonly Parameter[];
  /** Rows in one step. */
  readonly block: number;
  /** The size of each of the optimiser's slots, which follow the weights in the state. */
  readonly slots: readonly number[];
  /** How many rows of the dropout pool each use of it takes. */
  readonly picks: readonly number[];
}

export interface Program extends Layout {
  /** How many members to run together: enough to share each operator's overhead, few enough for the cache. */
  readonly members: number;
  readonly run: CompiledLoop;
}

const FLOATS_PER_RUN = 10_000_000;
const FORWARD_BLOCK = 64;
const programs = new LRUCache<string, Promise<Program>>({ max: 64 });

function trace(
  { features, network }: Architecture,
  block: number,
  training?: Training,
): { x: Tensor; logits: Tensor; weights: Map<Tensor, Parameter> } {
  const weights = new Map<Tensor, Parameter>();
  // Training gets whole rows, which are quicker to fetch in a shuffled order.
  const x = input(training ? [ANY, block, features] : [ANY, features, block]);
  function parameter(wanted: Parameter): Tensor {
    const weight = input([ANY, ...wanted.shape]);
    weights.set(weight, wanted);
    return weight;
  }
  return { x, weights, logits: network(training ? transpose(x) : x, { parameter, training }) };
}

function compileOnce(
  { key, backend }: Architecture,
  purpose: string,
  build: () => Loop & Layout,
): Promise<Program> {
  return cached(programs, key + purpose, async () => {
    const { state, next, sliced, emitted, ...layout } = build();
    const values = nodesOf([...next, ...emitted]).flatMap((node) =>
      node.op === "Constant" ? [] : node.outputs,
    );
    const floats = values.reduce((total, { shape }) => total + Math.abs(sizeOf(shape)), 0);
    const run = await compileLoop({ state, next, sliced, emitted }, backend);
    return { ...layout, members: Math.ceil(FLOATS_PER_RUN / floats), run };
  });
}

/** State: the weights. Sliced: x. Emitted: logits. */
export function forwardProgram(architecture: Architecture): Promise<Program> {
  return compileOnce(architecture, "forward", () => {
    const { x, logits, weights } = trace(architecture, FORWARD_BLOCK);
    const state = [...weights.keys()];
    return {
      state,
      next: state,
      sliced: [x],
      emitted: [pooledLogits(logits)],
      parameters: [...weights.values()],
      block: FORWARD_BLOCK,
      slots: [],
      picks: [],
    };
  });
}

function logLosses(logits: Tensor, labels: Tensor): Tensor {
  const above = relu(logits);
  return add(sub(above, mul(labels, logits)), log(add(exp(sub(logits, add(above, above))), 1)));
}

/** State: the weights, then the slots. Sliced: x, labels, loss shares, row shares, dropout picks, rates. Emitted: the mean loss. */
export function trainingProgram(architecture: Architecture, options: TrainingOptions): Promise<Program> {
  const { batchSize: block, optimizer: name, learningRate, momentum, weightDecay } = options;
  const purpose = [block, name, learningRate * weightDecay, momentum, weightDecay].join();
  return compileOnce(architecture, purpose, () => {
    const optimizer = optimizerFor(options);
    const [labels, lossShares, rowShares] = [0, 1, 2].map(() => input([ANY, 1, block]));
    const rates = optimizer.schedule(1).map(() => input([1]));
    const { picks, dropout } = createDropouts(block);
    const next = new Map<Tensor, Tensor>();
    const training = {
      rowShares: reshape(rowShares, [ANY, block, 1]),
      dropout,
      assign: (weight: Tensor, value: Tensor) => void next.set(weight, value),
    };
    const { x, logits, weights } = trace(architecture, block, training);

    const trained = [...weights.keys()].filter((weight) => !next.has(weight));
    const heads = logits.shape[1];
    // The gradient of the weighted log loss with respect to the logits.
    const residuals = mul(sub(sigmoid(logits), labels), heads > 1 ? mul(lossShares, 1 / heads) : lossShares);
    const slots = gradients(logits, residuals, trained).flatMap((gradient, at) => {
      const weight = trained[at];
      const slots = Array.from({ length: optimizer.slots }, () => input(weight.shape));
      const updated = optimizer.update({
        weight,
        gradient,
        slots,
        rates,
        decays: weights.get(weight)?.decays,
      });
      for (const [position, before] of [weight, ...slots].entries()) next.set(before, updated[position]);
      return slots;
    });
    const state = [...weights.keys(), ...slots];
    return {
      state,
      next: state.map((before) => next.get(before) ?? before),
      sliced: [x, labels, lossShares, rowShares, ...picks, ...rates],
      emitted: [sum(mul(logLosses(pooledLogits(logits), labels), lossShares), 2)],
      parameters: [...weights.values()],
      block,
      slots: slots.map(({ shape }) => sizeOf(shape.slice(1))),
      picks: picks.map(({ shape }) => shape[1]),
    };
  });
}
