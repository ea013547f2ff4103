// The graph of a model file, from which parts can be cut to run on their own.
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
  OUTPUT,
  textsIn,
  writeMessage,
  writeValueInfo,
} from "./protobuf.ts";

const OPSET = 8;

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
  /** A model of the `wanted` values. Its inputs are those of the `given` that it needs, whose positions are `used`. */
  part(given: readonly Port[], wanted: readonly Port[]): { model: Uint8Array; used: number[] };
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

  const part: SavedGraph["part"] = (given, wanted) => {
    const [known, needed] = [given, wanted].map((list) => new Set(list.map(({ name }) => name)));
    const kept = nodes.toReversed().filter(({ from, to }) => {
      const isNeeded = to.some((name) => needed.has(name) && !known.has(name));
      if (isNeeded) for (const name of from) needed.add(name);
      return isNeeded;
    });
    const used = [...given.keys()].filter((at) => needed.has(given[at].name));
    const fields = [
      [NODE, kept.reverse()],
      [INPUT, used.map((at) => given[at])],
      [OUTPUT, wanted],
    ] as const;
    const pbf = new PbfWriter();
    pbf.writeVarintField(1, IR_VERSION);
    writeMessage(pbf, GRAPH, () => {
      for (const [tag, list] of fields) for (const { bytes } of list) pbf.writeBytesField(tag, bytes);
      for (const bytes of constants.values()) pbf.writeBytesField(INITIALIZER, bytes);
    });
    for (const [, opset] of fieldsIn(model, (tag) => tag === OPSET)) pbf.writeBytesField(OPSET, opset);
    return { model: pbf.finish(), used };
  };
  return { nodes, constants, inputs: ports(INPUT), outputs: ports(OUTPUT), part };
}
