import type { GraphNode, Tensor } from "../tensor/tensor.ts";

function swapsLastAxes({ op, attributes }: GraphNode): boolean {
  if (op !== "Transpose") return false;
  const order = attributes.perm as readonly number[];
  return order.every((from, axis) => (axis < order.length - 2 ? from === axis : from !== axis));
}

/**
 * Folds a transpose into the products that read it, with ONNX Runtime's own FusedMatMul. A left operand
 * that many products share stays transposed in memory, where it costs one pass and not one each.
 */
export function fuseTransposes(nodes: readonly GraphNode[], outputs: readonly Tensor[]): GraphNode[] {
  const readers = new Map<Tensor, number>();
  for (const { inputs } of nodes) for (const x of inputs) readers.set(x, (readers.get(x) ?? 0) + 1);

  const fused = nodes.map((node) => {
    if (node.op !== "MatMul") return node;
    const [a, b] = node.inputs;
    const transA = Number(swapsLastAxes(a.node) && readers.get(a) === 1);
    const transB = Number(swapsLastAxes(b.node));
    if (!transA && !transB) return node;
    const inputs = [transA ? a.node.inputs[0] : a, transB ? b.node.inputs[0] : b];
    return { ...node, op: "com.microsoft:FusedMatMul", inputs, attributes: { transA, transB } };
  });
  const read = new Set([...outputs, ...fused.flatMap(({ inputs }) => inputs)]);
  return fused.filter((node) => node.outputs.some((x) => read.has(x)));
}
