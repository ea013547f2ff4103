// Messages of onnx.proto. The numbers are its field tags.
import { PbfReader, type PbfWriter } from "pbf";
import { TYPE_CODES } from "../tensor/math.ts";
import { ANY, type Attribute, type Graph, type Literal, type TensorType } from "../tensor/tensor.ts";

export const IR_VERSION = 10;
/** The fields of a model, and those of a graph. */
export const [GRAPH, OPSET, METADATA] = [7, 8, 14];
export const [NODE, INITIALIZER, INPUT, OUTPUT] = [1, 5, 11, 12];

/** The fields with these tags, all of which must hold bytes. */
export function fieldsIn(
  message: Uint8Array,
  wanted: (tag: number) => boolean,
): [tag: number, bytes: Uint8Array][] {
  return new PbfReader(message).readFields<[number, Uint8Array][]>((tag, fields, pbf) => {
    if (wanted(tag)) fields.push([tag, pbf.readBytes()]);
  }, []);
}

/** Takes the graph out of a model's bytes. The result gives its fields of one tag, such as its nodes. */
export function graphFieldsOf(model: Uint8Array): (tag: number) => Uint8Array[] {
  const [[, graph]] = fieldsIn(model, (tag) => tag === GRAPH);
  return (wanted) => fieldsIn(graph, (tag) => tag === wanted).map(([, bytes]) => bytes);
}

export function textsIn(message: Uint8Array, wanted: number): string[] {
  return new PbfReader(message).readFields<string[]>((tag, texts, pbf) => {
    if (tag === wanted) texts.push(pbf.readString());
  }, []);
}

/** An ONNX file's `metadata_props`, which ONNX Runtime's JavaScript API cannot read. Throws on other bytes. */
export function readMetadata(bytes: Uint8Array): Map<string, string> {
  const pbf = new PbfReader(bytes);
  const metadata = pbf.readFields((tag, entries) => {
    if (tag !== METADATA) return;
    const [, key, value] = pbf.readMessage<string[]>((field, texts) => {
      texts[field] = pbf.readString();
    }, []);
    entries.set(key, value);
  }, new Map<string, string>());
  if (pbf.pos !== bytes.length) throw new Error("the last field runs past the end of the file");
  return metadata;
}

export function writeMessage(pbf: PbfWriter, tag: number, writeFields: () => void): void {
  pbf.writeMessage(tag, writeFields, null);
}

function bytesOf({ type, values }: Literal): Uint8Array {
  if (type === "float32") return new Uint8Array(new Float32Array(values).buffer);
  if (type === "float64") return new Uint8Array(new Float64Array(values).buffer);
  if (type === "int64") return new Uint8Array(BigInt64Array.from(values, BigInt).buffer);
  return new Uint8Array(values);
}

/** TensorProto. */
export function writeLiteral(pbf: PbfWriter, literal: Literal, name?: string): void {
  for (const length of literal.shape) pbf.writeVarintField(1, length);
  pbf.writeVarintField(2, TYPE_CODES[literal.type]);
  if (name !== undefined) pbf.writeStringField(8, name);
  pbf.writeBytesField(9, bytesOf(literal));
}

/** ValueInfoProto. */
export function writeValueInfo(pbf: PbfWriter, name: string, { type, shape }: TensorType): void {
  // Axes with one name must have one length, so any other is left unnamed.
  function writeAxis(length: number): void {
    if (length >= 0) pbf.writeVarintField(1, length);
    else if (length === ANY) pbf.writeStringField(2, "N");
  }
  pbf.writeStringField(1, name);
  writeMessage(pbf, 2, () =>
    writeMessage(pbf, 1, () => {
      pbf.writeVarintField(1, TYPE_CODES[type]);
      writeMessage(pbf, 2, () => {
        for (const length of shape) writeMessage(pbf, 1, () => writeAxis(length));
      });
    }),
  );
}

const ATTRIBUTE_TYPES = { float: 1, int: 2, string: 3, tensor: 4, graph: 5, ints: 7, strings: 8 };

/** AttributeProto. */
export function writeAttribute(
  pbf: PbfWriter,
  name: string,
  value: Attribute,
  writeGraph: (graph: Graph) => void,
): void {
  const writeValue = (): keyof typeof ATTRIBUTE_TYPES => {
    if (typeof value === "number") {
      pbf.writeVarintField(3, value);
      return "int";
    }
    if (typeof value === "string") {
      pbf.writeStringField(4, value);
      return "string";
    }
    if ("float" in value) {
      pbf.writeFloatField(2, value.float);
      return "float";
    }
    if ("strings" in value) {
      for (const text of value.strings) pbf.writeStringField(9, text);
      return "strings";
    }
    if ("literal" in value) {
      writeMessage(pbf, 5, () => writeLiteral(pbf, value.literal));
      return "tensor";
    }
    if ("graph" in value) {
      writeMessage(pbf, 6, () => writeGraph(value.graph));
      return "graph";
    }
    pbf.writePackedVarint(8, [...value]);
    return "ints";
  };
  pbf.writeStringField(1, name);
  pbf.writeVarintField(20, ATTRIBUTE_TYPES[writeValue()]);
}
