import type { Random } from "@islet/core";
import type { Tensor } from "@islet/core/tensor";

/** Draws one starting value. */
export type Initializer = (random: Random) => number;

export interface Parameter {
  readonly name: string;
  readonly shape: readonly [rows: number, columns: number];
  readonly initial: Initializer;
  /** Whether weight decay applies. */
  readonly decays: boolean;
}

/** Where a network gets its weights: variables while it trains, constants when it is exported. */
export interface Scope {
  /** [members, rows, columns]. */
  parameter(parameter: Parameter): Tensor;
}

/**
 * From [members, features, patients] to logits, [members, 1, patients]. With patients last, gates and
 * steps are contiguous blocks, and a product repacks the small activations and not the weights.
 */
export type Network = (x: Tensor, scope: Scope) => Tensor;

export interface Architecture {
  /** Equal keys mean the same network, which is compiled once and trained as members of one batch. */
  readonly key: string;
  readonly features: number;
  readonly network: Network;
}

/** One network's values for each parameter, by name. */
export type Weights = Readonly<Record<string, Float32Array>>;

export function uniform(limit: number): Initializer {
  return (random) => (2 * random() - 1) * limit;
}
