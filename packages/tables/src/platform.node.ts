import { createReadStream } from "node:fs";
import { pipeline, Readable, type Transform } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream, decodeBuffer } from "encoding-sniffer";

export { readFile as readPath } from "node:fs/promises";

/** "-" is standard input. */
export function streamPath(path: string): AsyncIterable<Uint8Array> {
  return path === "-" ? process.stdin : createReadStream(path);
}

function through(chunks: AsyncIterable<Uint8Array>, transform: Transform): Transform {
  // An error reaches whoever reads the result.
  return pipeline(Readable.from(chunks), transform, () => {});
}

export function gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  return through(chunks, createGunzip({ chunkSize: 65_536 }));
}

/** A byte-order mark outranks `encoding`. */
export function decoded(chunks: AsyncIterable<Uint8Array>, encoding: string): AsyncIterable<string> {
  return through(chunks, new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 }));
}

export function decodedWhole(bytes: Uint8Array, encoding: string): string {
  return decodeBuffer(Buffer.from(bytes), { userEncoding: encoding, maxBytes: 0 });
}
