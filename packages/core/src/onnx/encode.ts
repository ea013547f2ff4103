import { PbfWriter } from "pbf";
import { type Graph, type GraphNode, literalOf, nodesOf, operator, type Tensor } from "../tensor/tensor.ts";
import { writeBaseGraph } from "./base-graph.ts";
import { fuseTransposes } from "./fuse-transposes.ts";
import {
  IR_VERSION,
  METADATA,
  OPSET,
  writeAttribute,
  writeLiteral,
  writeMessage,
  writeValueInfo,
} from "./protobuf.ts";

const STANDARD_OPSETS = { "": 21, "ai.onnx.ml": 5 };

export interface EncodeOptions {
  /** Whether to keep to standard operators. Only graphs that never leave the process may not. */
  readonly portable: boolean;
  readonly inputNames?: readonly string[];
  readonly outputNames?: readonly string[];
  /** Ends for the names of some tensors, by which they can be found again. */
  readonly suffixes?: ReadonlyMap<Tensor, string>;
  readonly metadata?: Readonly<Record<string, string>>;
  /** A saved model with the same inputs, which runs first. `tensor` stands for its output of that name. */
  readonly base?: { readonly model: Uint8Array; readonly output: string; readonly tensor: Tensor };
}

/** Each output as a tensor of its own, made by an operator, as ONNX requires. */
function distinctOutputs(outputs: readonly Tensor[]): Tensor[] {
  return outputs.map((x, position) =>
    x.node.inputs.length === 0 || outputs.indexOf(x) < position ? operator("Identity", [x], x) : x,
  );
}

/** Writes a graph as an ONNX file. Equal graphs give equal bytes. */
export function encodeModel(graph: Graph, options: EncodeOptions): Uint8Array {
  const { portable, inputNames = [], outputNames = [], metadata = {}, suffixes, base } = options;
  // A file is longer than any that it is built on, so no two share a prefix.
  const prefix = base ? `_${base.model.length}_` : "_";
  const pbf = new PbfWriter();
  const reserved = new Set([...inputNames, ...outputNames]);
  const names = new Map<Tensor, string>();
  let counter = 0;

  function nameOf(tensor: Tensor): string {
    let name = names.get(tensor);
    if (name !== undefined) return name;
    do name = prefix + counter++ + (suffixes?.get(tensor) ?? "");
    while (reserved.has(name));
    names.set(tensor, name);
    return name;
  }

  function writeNode({ op, inputs, outputs, attributes }: GraphNode): void {
    const [name, domain] = op.split(":").reverse();
    for (const x of inputs) pbf.writeStringField(1, nameOf(x));
    for (const y of outputs) pbf.writeStringField(2, nameOf(y));
    pbf.writeStringField(4, name);
    for (const [key, value] of Object.entries(attributes)) {
      writeMessage(pbf, 5, () =>
        writeAttribute(pbf, key, value, (body) => writeGraph(body.inputs, distinctOutputs(body.outputs))),
      );
    }
    if (domain) pbf.writeStringField(7, domain);
  }

  function writeGraph(inputs: readonly Tensor[], outputs: readonly Tensor[]): void {
    const nodes = nodesOf(outputs);
    for (const node of portable ? nodes : fuseTransposes(nodes, outputs)) {
      if (node.op === "Constant") {
        writeMessage(pbf, 5, () => writeLiteral(pbf, literalOf(node), nameOf(node.outputs[0])));
      } else if (node.op !== "Input") writeMessage(pbf, 1, () => writeNode(node));
    }
    pbf.writeStringField(2, "islet");
    for (const x of inputs) writeMessage(pbf, 11, () => writeValueInfo(pbf, nameOf(x), x));
    for (const y of outputs) writeMessage(pbf, 12, () => writeValueInfo(pbf, nameOf(y), y));
  }

  const outputs = distinctOutputs(graph.outputs);
  for (const [position, name] of inputNames.entries()) names.set(graph.inputs[position], name);
  for (const [position, name] of outputNames.entries()) names.set(outputs[position], name);

  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeStringField(2, "islet");
  writeMessage(pbf, 7, () => {
    if (base) {
      names.set(base.tensor, prefix + base.output);
      writeBaseGraph(pbf, base.model, prefix);
    }
    writeGraph(graph.inputs, outputs);
  });
  const opsets = portable ? STANDARD_OPSETS : { ...STANDARD_OPSETS, "com.microsoft": 1 };
  for (const [domain, version] of Object.entries(opsets)) {
    writeMessage(pbf, OPSET, () => {
      pbf.writeStringField(1, domain);
      pbf.writeVarintField(2, version);
    });
  }
  for (const [key, value] of Object.entries(metadata)) {
    writeMessage(pbf, METADATA, () => {
      pbf.writeStringField(1, key);
      pbf.writeStringField(2, value);
    });
  }
  return pbf.finish();
}
