// A saved graph that a new one is built on. The numbers are field tags of onnx.proto.

import { PbfReader, type PbfWriter } from "pbf";
import { writeMessage } from "./protobuf.ts";

const [GRAPH, NODE, INITIALIZER, OUTPUT] = [7, 1, 5, 12];

/** The fields with these tags, all of which must hold bytes. */
function fieldsIn(message: Uint8Array, wanted: (tag: number) => boolean): [tag: number, bytes: Uint8Array][] {
  return new PbfReader(message).readFields<[number, Uint8Array][]>((tag, fields, pbf) => {
    if (wanted(tag)) fields.push([tag, pbf.readBytes()]);
  }, []);
}

/** Writes a model's operators and constants into another graph. Its outputs get a prefix, and its other names stay. */
export function writeBaseGraph(pbf: PbfWriter, model: Uint8Array, prefix: string): void {
  const [[, graph]] = fieldsIn(model, (tag) => tag === GRAPH);
  const text = new TextDecoder();
  const outputs = fieldsIn(graph, (tag) => tag === OUTPUT).map(([, info]) =>
    text.decode(fieldsIn(info, (tag) => tag === 1)[0][1]),
  );
  for (const [, constant] of fieldsIn(graph, (tag) => tag === INITIALIZER))
    pbf.writeBytesField(INITIALIZER, constant);
  for (const [, node] of fieldsIn(graph, (tag) => tag === NODE)) {
    writeMessage(pbf, NODE, () => {
      for (const [tag, bytes] of fieldsIn(node, () => true)) {
        const name = tag <= 2 ? text.decode(bytes) : "";
        if (outputs.includes(name)) pbf.writeStringField(tag, prefix + name);
        else pbf.writeBytesField(tag, bytes);
      }
    });
  }
}
