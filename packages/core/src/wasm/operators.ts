// What a graph may hold, to run on WebAssembly.
import type { Loop } from "../tensor/loop.ts";
import { type GraphNode, nodesOf } from "../tensor/tensor.ts";
import { FORMULAS } from "./formulas.ts";

export const SOURCES = ["Input", "Constant", "ConstantOfShape"];
export const ARRANGERS = ["Cast", "Split", "Reshape", "Transpose", "Concat", "Gather", "MatMul"] as const;
const KNOWN = new Set([...SOURCES, ...ARRANGERS, ...Object.keys(FORMULAS), "Softmax"]);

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
