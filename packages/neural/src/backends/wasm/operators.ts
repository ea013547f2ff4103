// What a graph may hold, to run on WebAssembly.

import {
  div,
  exp,
  type GraphNode,
  maximum,
  mul,
  nodesOf,
  rewrite,
  split,
  sub,
  sum,
  type Tensor,
} from "@islet/core/tensor";
import type { Loop } from "../loop.ts";
import { FORMULAS } from "./formulas.ts";

export const SOURCES = ["Input", "Constant", "ConstantOfShape"];
export const ARRANGERS = ["Cast", "Split", "Reshape", "Transpose", "Concat", "Gather", "MatMul"] as const;
const KNOWN = new Set([...SOURCES, ...ARRANGERS, ...Object.keys(FORMULAS), "Softmax"]);

export function withoutSoftmax(outputs: readonly Tensor[]): Tensor[] {
  return rewrite(outputs, ({ op }, [x]) => {
    if (op !== "Softmax") return undefined;
    const largest = split(x, x.shape[x.shape.length - 1], -1).reduce(maximum);
    const powers = exp(sub(x, largest));
    return [mul(powers, div(1, sum(powers, -1)))];
  });
}

export function isShape({ op, outputs: [y] }: GraphNode): boolean {
  return y.type === "int64" && op !== "Cast";
}

/** The first operator that has no kernel, if there is one. */
export function unknownOperator({ next, emitted }: Loop): string | undefined {
  const readsIndices = ({ op, inputs }: GraphNode): boolean =>
    op !== "Gather" && inputs.some((x) => x.type === "int64" && x.node.op === "Cast");
  return nodesOf([...next, ...emitted]).find(
    (node) => !isShape(node) && (!KNOWN.has(node.op) || readsIndices(node)),
  )?.op;
}
