// A value as bytes in which each typed array is only the hash of its contents, so that arrays can travel apart, and once.

import { createHash } from "node:crypto";
import { DefaultDeserializer, DefaultSerializer, deserialize, serialize } from "node:v8";
import { cached } from "@islet/numeric";

export interface Parcel {
  readonly bytes: Buffer;
  readonly arrays: ReadonlyMap<string, ArrayBufferView>;
}

const HASH_BYTES = 32;
// Columns are never changed, so each is hashed once.
const hashes = new WeakMap<ArrayBufferView, string>();

function hashOf(array: NodeJS.ArrayBufferView): string {
  return cached(hashes, array, () =>
    createHash("sha256").update(array.constructor.name).update(array).digest("hex"),
  );
}

export function packParcel(value: unknown): Parcel {
  const arrays = new Map<string, ArrayBufferView>();
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject(array: NodeJS.ArrayBufferView): void {
      arrays.set(hashOf(array), array);
      serializer.writeRawBytes(Buffer.from(hashOf(array), "hex"));
    },
  });
  serializer.writeHeader();
  serializer.writeValue(value);
  return { bytes: serialize({ hashes: [...arrays.keys()], body: serializer.releaseBuffer() }), arrays };
}

export async function openParcel(
  bytes: Buffer,
  fetchArray: (hash: string) => Promise<unknown>,
): Promise<unknown> {
  const { hashes: wanted, body }: { hashes: string[]; body: Buffer } = deserialize(bytes);
  const arrays = new Map(
    await Promise.all(wanted.map(async (hash) => [hash, await fetchArray(hash)] as const)),
  );
  const deserializer = Object.assign(new DefaultDeserializer(body), {
    _readHostObject: (): unknown => arrays.get(deserializer.readRawBytes(HASH_BYTES).toString("hex")),
  });
  deserializer.readHeader();
  return deserializer.readValue();
}
