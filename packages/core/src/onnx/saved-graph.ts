// The graph of a model file, from which parts can be cut to run alone.

import { PbfWriter } from "pbf";
import type { TensorType } from "../tensor/tensor.ts";
import {
  fieldsIn,
  GRAPH,
  graphFieldsOf,
  INITIALIZER,
  INPUT,
  IR_VERSION,
  NODE,
  OPSET,
  OUTPUT,
  textsIn,
  writeMessage,
  writeValueInfo,
} from "./protobuf.ts";
import { openSession, type Session } from "./runtime.ts";

export interface SavedNode {
  readonly bytes: Uint8Array;
  readonly op: string;
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** A value at which a graph begins or ends. */
export interface Port {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface SavedGraph {
  readonly nodes: readonly SavedNode[];
  readonly constants: ReadonlyMap<string, Uint8Array>;
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
  readonly opsets: readonly Uint8Array[];
}

export function portAt(name: string, type: TensorType): Port {
  const pbf = new PbfWriter();
  writeValueInfo(pbf, name, type);
  return { name, bytes: pbf.finish() };
}

export function readGraph(model: Uint8Array): SavedGraph {
  const all = graphFieldsOf(model);
  const ports = (tag: number): Port[] => all(tag).map((bytes) => ({ name: textsIn(bytes, 1)[0], bytes }));
  const constants = new Map(all(INITIALIZER).map((bytes) => [textsIn(bytes, 8)[0], bytes]));
  const nodes = all(NODE).map((bytes) => ({
    bytes,
    from: textsIn(bytes, 1),
    to: textsIn(bytes, 2),
    op: textsIn(bytes, 4)[0],
  }));
  const opsets = fieldsIn(model, (tag) => tag === OPSET).map(([, bytes]) => bytes);
  return { nodes, constants, inputs: ports(INPUT), outputs: ports(OUTPUT), opsets };
}

/** The nodes that lead from the `given` values to the `wanted` ones, in order. */
export function nodesBetween(
  { nodes }: SavedGraph,
  given: readonly Port[],
  wanted: readonly Port[],
): SavedNode[] {
  const [known, needed] = [given, wanted].map((list) => new Set(list.map(({ name }) => name)));
  const kept = nodes.toReversed().filter(({ from, to }) => {
    const isNeeded = to.some((name) => needed.has(name) && !known.has(name));
    if (isNeeded) for (const name of from) needed.add(name);
    return isNeeded;
  });
  return kept.reverse();
}

/** Its inputs are those of the `given` values that it needs, whose positions are `used`. */
export type Part = Session & { readonly used: number[] };

export async function openPart(
  graph: SavedGraph,
  given: readonly Port[],
  wanted: readonly Port[],
): Promise<Part> {
  const nodes = nodesBetween(graph, given, wanted);
  const needed = new Set([...wanted.map(({ name }) => name), ...nodes.flatMap(({ from }) => from)]);
  const used = [...given.keys()].filter((at) => needed.has(given[at].name));
  const pbf = new PbfWriter();
  pbf.writeVarintField(1, IR_VERSION);
  writeMessage(pbf, GRAPH, () => {
    for (const { bytes } of nodes) pbf.writeBytesField(NODE, bytes);
    for (const at of used) pbf.writeBytesField(INPUT, given[at].bytes);
    for (const { bytes } of wanted) pbf.writeBytesField(OUTPUT, bytes);
    for (const bytes of graph.constants.values()) pbf.writeBytesField(INITIALIZER, bytes);
  });
  for (const opset of graph.opsets) pbf.writeBytesField(OPSET, opset);
  return { ...(await openSession(pbf.finish())), used };
}
