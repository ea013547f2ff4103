// A saved graph that a new one is built on.

import type { PbfWriter } from "pbf";
import { fieldsIn, graphFieldsOf, INITIALIZER, NODE, OUTPUT, textsIn, writeMessage } from "./protobuf.ts";

/** Writes a model's operators and constants into another graph. Its outputs get a prefix, and its other names stay. */
export function writeBaseGraph(pbf: PbfWriter, model: Uint8Array, prefix: string): void {
  const all = graphFieldsOf(model);
  const text = new TextDecoder();
  const outputs = all(OUTPUT).map((info) => textsIn(info, 1)[0]);
  for (const constant of all(INITIALIZER)) pbf.writeBytesField(INITIALIZER, constant);
  for (const node of all(NODE)) {
    writeMessage(pbf, NODE, () => {
      for (const [tag, bytes] of fieldsIn(node, () => true)) {
        const name = tag <= 2 ? text.decode(bytes) : "";
        if (outputs.includes(name)) pbf.writeStringField(tag, prefix + name);
        else pbf.writeBytesField(tag, bytes);
      }
    });
  }
}
