// The two graphs that a network becomes in this process: a training step and a forward pass.
import {
  ANY,
  type CompiledLoop,
  compileLoop,
  gradients,
  input,
  type Loop,
  mul,
  nodesOf,
  sigmoid,
  sizeOf,
  sub,
  type Tensor,
} from "@islet/core/tensor";
import type { Architecture, Parameter } from "./network.ts";
import { optimizerFor } from "./optimizers.ts";
import type { TrainingOptions } from "./options.ts";

export interface Program {
  readonly parameters: readonly Parameter[];
  /** Rows in one step. */
  readonly block: number;
  /** How many members to run together: enough to share each operator's overhead, few enough for the cache. */
  readonly members: number;
  readonly run: CompiledLoop;
}

const FLOATS_PER_RUN = 10_000_000;
const FORWARD_BLOCK = 64;
const programs = new Map<string, Promise<Program>>();

interface Traced {
  readonly x: Tensor;
  readonly logits: Tensor;
  readonly parameters: readonly Parameter[];
  readonly weights: readonly Tensor[];
}

function compileOnce(
  key: string,
  architecture: Architecture,
  block: number,
  loopOf: (traced: Traced) => Loop,
): Promise<Program> {
  async function compile(): Promise<Program> {
    const parameters: Parameter[] = [];
    const weights: Tensor[] = [];
    const x = input([ANY, architecture.features, block]);
    const logits = architecture.network(x, {
      parameter(parameter) {
        parameters.push(parameter);
        weights.push(input([ANY, ...parameter.shape]));
        return weights[weights.length - 1];
      },
    });
    const loop = loopOf({ x, logits, parameters, weights });
    const values = nodesOf([...loop.next, ...loop.emitted]).flatMap((node) => node.outputs);
    const floats = values.reduce((total, { shape }) => total + Math.abs(sizeOf(shape)), 0);
    return { parameters, block, members: Math.ceil(FLOATS_PER_RUN / floats), run: await compileLoop(loop) };
  }
  const program = programs.get(key) ?? compile();
  programs.set(key, program);
  return program;
}

/** State: the weights. Sliced: x. Emitted: logits. */
export function forwardProgram(architecture: Architecture): Promise<Program> {
  return compileOnce(architecture.key, architecture, FORWARD_BLOCK, ({ x, logits, weights }) => ({
    state: weights,
    next: weights,
    sliced: [x],
    emitted: [logits],
  }));
}

/** State: each weight followed by its slots. Sliced: x, labels, row weights, rates. Emitted: logits. */
export function trainingProgram(architecture: Architecture, options: TrainingOptions): Promise<Program> {
  const { batchSize, optimizer: name, learningRate, momentum, weightDecay } = options;
  const key = [architecture.key, batchSize, name, learningRate * weightDecay, momentum, weightDecay].join();
  return compileOnce(key, architecture, batchSize, ({ x, logits, parameters, weights }) => {
    const optimizer = optimizerFor(options);
    const labels = input(logits.shape);
    const rowWeights = input(logits.shape);
    const rates = optimizer.schedule(1).map(() => input([1]));
    // The gradient of the weighted log loss with respect to the logits.
    const slopes = gradients(logits, mul(sub(sigmoid(logits), labels), rowWeights), weights);
    const updates = weights.map((weight, position) => ({
      weight,
      gradient: slopes[position],
      slots: Array.from({ length: optimizer.slots }, () => input(weight.shape)),
      rates,
      decays: parameters[position].decays,
    }));
    return {
      state: updates.flatMap(({ weight, slots }) => [weight, ...slots]),
      next: updates.flatMap((update) => optimizer.update(update)),
      sliced: [x, labels, rowWeights, ...rates],
      emitted: [logits],
    };
  });
}
