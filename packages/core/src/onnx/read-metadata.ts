import { PbfReader } from "pbf";
import { METADATA_TAG } from "./protobuf.ts";

/** An ONNX file's `metadata_props`, which ONNX Runtime's JavaScript API cannot read. Throws on other bytes. */
export function readMetadata(bytes: Uint8Array): Map<string, string> {
  const pbf = new PbfReader(bytes);
  const metadata = pbf.readFields((tag, entries) => {
    if (tag !== METADATA_TAG) return;
    const [, key, value] = pbf.readMessage<string[]>((field, texts) => {
      texts[field] = pbf.readString();
    }, []);
    entries.set(key, value);
  }, new Map<string, string>());
  if (pbf.pos !== bytes.length) throw new Error("the last field runs past the end of the file");
  return metadata;
}
