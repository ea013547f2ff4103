import { createNode, type GraphNode, nodesOf, type Tensor } from "./tensor.ts";

/** Gives a node's new outputs from its new inputs, or nothing to keep its operator. */
export type Replacer = (node: GraphNode, inputs: readonly Tensor[]) => readonly Tensor[] | undefined;

/** The outputs of a graph in which some nodes are replaced. The graph that is given does not change. */
export function rewrite(outputs: readonly Tensor[], replace: Replacer): Tensor[] {
  const replaced = new Map<Tensor, Tensor>();
  const current = (x: Tensor): Tensor => replaced.get(x) ?? x;
  for (const node of nodesOf(outputs)) {
    const inputs = node.inputs.map(current);
    const unchanged = inputs.every((x, at) => x === node.inputs[at]);
    const results =
      replace(node, inputs) ?? (unchanged ? [] : createNode(node.op, inputs, node.outputs, node.attributes));
    for (const [at, y] of results.entries()) replaced.set(node.outputs[at], y);
  }
  return outputs.map(current);
}
