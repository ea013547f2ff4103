import { type GraphNode, nodesOf, type Tensor } from "@islet/core/tensor";
import { FORMULAS } from "./formulas.ts";
import { shapeOf } from "./views.ts";

export function isElementwise({ op }: GraphNode): boolean {
  return Object.hasOwn(FORMULAS, op);
}

/**
 * The nodes in the order to run them, with element-wise nodes of one shape joined where one reads another.
 * Each runs as late as it can, so that what only a gradient needs is computed inside that gradient's pass.
 */
export function fusedGroups(outputs: readonly Tensor[]): GraphNode[][] {
  const nodes = nodesOf(outputs);
  const fuses = (source: GraphNode, reader: GraphNode): boolean =>
    isElementwise(source) &&
    isElementwise(reader) &&
    `${shapeOf(source.outputs[0])}` === `${shapeOf(reader.outputs[0])}`;
  /** The most passes between a node and the end. */
  const leads = new Map<GraphNode, number>();
  const leadOf = (node: GraphNode): number => leads.get(node) ?? 0;
  for (const reader of nodes.toReversed()) {
    for (const { node } of reader.inputs)
      leads.set(node, Math.max(leadOf(node), leadOf(reader) + Number(!fuses(node, reader))));
  }

  const groupOf = new Map<GraphNode, GraphNode[]>();
  for (const reader of nodes) {
    const joined = new Set(
      reader.inputs
        .filter(({ node }) => leadOf(node) === leadOf(reader))
        .map(({ node }) => groupOf.get(node) ?? []),
    );
    const group = [...[...joined].flat(), reader];
    for (const member of group) groupOf.set(member, group);
  }
  return [...new Set(groupOf.values())].sort((a, b) => leadOf(b[0]) - leadOf(a[0]));
}
