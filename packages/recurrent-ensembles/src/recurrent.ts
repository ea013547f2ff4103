import type { SpecHelper } from "@islet/core";
import { concat, split, type Tensor } from "@islet/core/tensor";
import { defineNetwork, dense, type Network, trainingOptions } from "@islet/neural";
import { sumOf } from "@islet/numeric";
import { z } from "zod";
import { bilstmCell, type Cell, gruCell, lstmCell } from "./cells.ts";

export const recurrentOptions = z.object({
  units: z.int().min(1).default(50).describe("The size of the state"),
  // The paper does not say how a row becomes a sequence.
  sequence: z
    .enum(["single", "features"])
    .default("single")
    .describe("Without visits: whether the whole row is one step, or each column is a step"),
  ...trainingOptions.shape,
});

export type RecurrentHelper = SpecHelper<"learner", typeof recurrentOptions>;

/** Each step is read beside the fixed columns. */
function stepsInTime(x: Tensor, sizes: readonly number[]): Tensor[] {
  const fixed = x.shape[1] - sumOf(sizes);
  const parts = split(x, fixed > 0 ? [...sizes, fixed] : sizes, 1);
  return parts.slice(0, sizes.length).map((step) => concat([step, ...parts.slice(sizes.length)], 1));
}

export function recurrentNetwork(
  cell: Cell,
  { units, sequence }: { units: number; sequence: string },
  sizes: readonly number[] = [],
  count = 0,
): Network {
  return (x, scope) => {
    const ofRow = (): Tensor[] => (sequence === "single" ? [x] : split(x, x.shape[1], 1));
    const steps = count > 0 ? stepsInTime(x, sizes.slice(0, count)) : ofRow();
    return dense(cell(steps, units, scope, "cell"), 1, scope, "head");
  };
}

function defineRecurrent(kind: string, summary: string, cell: Cell, gates: number): RecurrentHelper {
  return defineNetwork({
    kind,
    summary,
    module: import.meta.url,
    options: recurrentOptions,
    space: { units: { choices: [10, 25, 50, 100] }, learningRate: { type: "log", low: 1e-3, high: 3e-2 } },
    network: (design, sizes, steps) => recurrentNetwork(cell, design, sizes, steps),
    work: ({ units, sequence }, features) => gates * units * features * (sequence === "single" ? 1 : units),
  });
}

export const lstm = defineRecurrent("lstm", "Long short-term memory network", lstmCell, 4);
export const bilstm = defineRecurrent("bilstm", "Bidirectional LSTM", bilstmCell, 8);
export const gru = defineRecurrent("gru", "Gated recurrent unit network", gruCell, 3);
