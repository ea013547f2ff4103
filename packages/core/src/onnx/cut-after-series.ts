// A saved model in two parts, so that a history which is used in many rows is summarised once.
import { PbfWriter } from "pbf";
import { ANY, SEVERAL } from "../tensor/tensor.ts";
import {
  fieldsIn,
  GRAPH,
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

export interface Cut {
  /** From the series to blocks of their summaries and steps, each [N, width]. */
  readonly head: Uint8Array;
  /** For each block, which series it is of. */
  readonly owners: readonly number[];
  /** From the fixed inputs, and then the blocks, to the model's outputs. */
  readonly tail: Uint8Array;
}

/** The first `fixed` inputs are no series. A block is where `seriesGraph` casts its results and splits them into columns. */
export function cutAfterSeries(model: Uint8Array, fixed: number): Cut {
  const [[, graph]] = fieldsIn(model, (tag) => tag === GRAPH);
  const all = (wanted: number): Uint8Array[] =>
    fieldsIn(graph, (tag) => tag === wanted).map(([, bytes]) => bytes);
  const nameIn = (info: Uint8Array): string => textsIn(info, 1)[0];
  const nodes = all(NODE).map((bytes) => ({
    bytes,
    from: textsIn(bytes, 1),
    to: textsIn(bytes, 2),
    op: textsIn(bytes, 4)[0],
  }));
  const inputs = all(INPUT);
  const splitInputs = new Set(nodes.filter(({ op }) => op === "Split").map(({ from }) => from[0]));
  const ownerOf = new Map(inputs.slice(fixed).map((info, series) => [nameIn(info), series]));
  const blocks = new Map<string, number>();
  for (const { from, to, op } of nodes) {
    const owner = from.map((name) => ownerOf.get(name)).find((own) => own !== undefined);
    if (owner === undefined) continue;
    for (const name of to) (op === "Cast" && splitInputs.has(name) ? blocks : ownerOf).set(name, owner);
  }
  const blockInfos = Array.from(blocks.keys(), (name) => {
    const pbf = new PbfWriter();
    writeValueInfo(pbf, name, { type: "float32", shape: [ANY, SEVERAL] });
    return pbf.finish();
  });

  function part(given: readonly Uint8Array[], wanted: readonly Uint8Array[]): Uint8Array {
    const [known, needed] = [given, wanted].map((infos) => new Set(infos.map(nameIn)));
    const kept = nodes.toReversed().filter(({ from, to }) => {
      const isNeeded = to.some((name) => needed.has(name) && !known.has(name));
      if (isNeeded) for (const name of from) needed.add(name);
      return isNeeded;
    });
    const fields = [
      [NODE, kept.reverse().map(({ bytes }) => bytes)],
      [INITIALIZER, all(INITIALIZER)],
      [INPUT, given],
      [OUTPUT, wanted],
    ] as const;
    const pbf = new PbfWriter();
    pbf.writeVarintField(1, IR_VERSION);
    writeMessage(pbf, GRAPH, () => {
      for (const [tag, list] of fields) for (const bytes of list) pbf.writeBytesField(tag, bytes);
    });
    for (const [, opset] of fieldsIn(model, (tag) => tag === OPSET)) pbf.writeBytesField(OPSET, opset);
    return pbf.finish();
  }

  return {
    head: part(inputs.slice(fixed), blockInfos),
    owners: [...blocks.values()],
    tail: part([...inputs.slice(0, fixed), ...blockInfos], all(OUTPUT)),
  };
}
