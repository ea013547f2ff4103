import { nodesOf, sizeOf } from "@islet/core/tensor";
import type { Loop } from "./loop.ts";

// In multiply-adds: how many it takes for ONNX Runtime's wider vectors to win back what it loses on one element of
// an unfused operator, and on one operator's overhead. Fitted to the networks of the benchmarks.
const PER_ELEMENT = 5;
const PER_OPERATOR = 8000;

/** Whether matrix products outweigh the rest of a step. It goes by one member's graph, so batching cannot change it. */
export function isMostlyProducts({ next, emitted }: Loop): boolean {
  let balance = 0;
  for (const { op, inputs, outputs } of nodesOf([...next, ...emitted])) {
    if (inputs.length === 0) continue;
    const size = Math.abs(sizeOf(outputs[0].shape));
    balance += (op === "MatMul" ? size * (inputs[0].shape.at(-1) ?? 1) : -size * PER_ELEMENT) - PER_OPERATOR;
  }
  return balance > 0;
}
