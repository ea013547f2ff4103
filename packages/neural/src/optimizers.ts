import { add, div, mul, sqrt, sub, type Tensor } from "@islet/core/tensor";
import { math } from "@islet/numeric";
import type { TrainingOptions } from "./options.ts";

export interface Update {
  readonly weight: Tensor;
  readonly gradient: Tensor;
  /** The optimiser's own state for this weight, which starts at zero. */
  readonly slots: readonly Tensor[];
  /** This step's `schedule`, as scalars. */
  readonly rates: readonly Tensor[];
  readonly decays?: boolean;
}

/** A pure function from one step's weight and slots to the next's. Each follows PyTorch's definition. */
export interface Optimizer {
  readonly slots: number;
  /** The numbers that change with the step, which counts from 1. */
  schedule(step: number): number[];
  /** The next weight, and then the next slots. */
  update(update: Update): Tensor[];
}

const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

function withL2({ weight, gradient, decays }: Update, weightDecay: number): Tensor {
  return decays && weightDecay > 0 ? add(gradient, mul(weight, weightDecay)) : gradient;
}

function adam({ learningRate, momentum, weightDecay, optimizer }: TrainingOptions): Optimizer {
  const decoupled = optimizer === "adamw";
  return {
    slots: 2,
    // The slots are plain decayed sums. Their factors (1 - beta) and both bias corrections are folded
    // into these two numbers, which saves four passes over the weights.
    schedule(step) {
      const rootScale = Math.sqrt((1 - SQUARE_DECAY) / (1 - math.pow(SQUARE_DECAY, step)));
      const meanScale = (1 - momentum) / (1 - math.pow(momentum, step));
      return [(learningRate * meanScale) / rootScale, EPSILON / rootScale];
    },
    update(update) {
      const { weight, decays } = update;
      const [rate, epsilon] = update.rates;
      const gradient = withL2(update, decoupled ? 0 : weightDecay);
      const mean = add(mul(update.slots[0], momentum), gradient);
      const square = add(mul(update.slots[1], SQUARE_DECAY), mul(gradient, gradient));
      const kept =
        decoupled && decays && weightDecay > 0 ? mul(weight, 1 - learningRate * weightDecay) : weight;
      return [sub(kept, mul(div(mean, add(sqrt(square), epsilon)), rate)), mean, square];
    },
  };
}

function sgd({ learningRate, momentum, weightDecay }: TrainingOptions): Optimizer {
  return {
    slots: 1,
    schedule: () => [learningRate],
    update(update) {
      const velocity = add(mul(update.slots[0], momentum), withL2(update, weightDecay));
      return [sub(update.weight, mul(velocity, update.rates[0])), velocity];
    },
  };
}

export function optimizerFor(options: TrainingOptions): Optimizer {
  return options.optimizer === "sgd" ? sgd(options) : adam(options);
}
