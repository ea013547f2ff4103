import type { Backend } from "@islet/core/fitting";
import type { Tensor } from "@islet/core/tensor";
import { math, type Random } from "@islet/numeric";

/** Draws the starting value at one position of a parameter. */
export type Initializer = (random: Random, position: number) => number;

export interface Parameter {
  readonly name: string;
  readonly shape: readonly number[];
  readonly initial: Initializer;
  /** True if weight decay applies. */
  readonly decays?: boolean;
}

/** What a network can use only while it trains. */
export interface Training {
  /** [members, patients, 1]: 1 over the rows in the batch, and 0 for padding. */
  readonly rowShares: Tensor;
  /** Zeroes that share of a tensor's values at random, and scales up the rest. */
  dropout(x: Tensor, rate: number): Tensor;
  /** Sets a parameter after each step, in place of the optimiser. */
  assign(parameter: Tensor, next: Tensor): void;
}

/** Where a network gets its weights: variables while it trains, constants when it is exported. */
export interface Scope {
  /** [members, ...shape]. */
  parameter(parameter: Parameter): Tensor;
  readonly training?: Training;
}

/**
 * From [members, features, patients] to logits, [members, heads, patients]. Each head has its own loss, and
 * their risks are averaged. With patients last, gates and steps are contiguous blocks, and a product repacks
 * the small activations and not the weights.
 */
export type Network = (x: Tensor, scope: Scope) => Tensor;

export interface Architecture {
  /** Equal keys mean the same network, which is compiled once and trained as members of one batch. */
  readonly key: string;
  readonly features: number;
  readonly network: Network;
  readonly backend?: Backend;
}

/** One network's values for each parameter, by name. */
export type Weights = Readonly<Record<string, Float32Array>>;

/** PyTorch's start for a layer with so many inputs: uniform within one over their root. */
export function fanIn(inputs: number): Initializer {
  const limit = math.pow(inputs, -0.5);
  return (random) => (2 * random() - 1) * limit;
}
