import { InputError } from "@islet/core/errors";
import { getEncoding } from "encoding-sniffer/sniffer";
import { Inflate } from "pako";
import { checkLimit } from "./formats/limits.ts";

export function streamPath(): never {
  throw new InputError("A web page cannot open a path. Give the file's bytes.");
}

export const readPath = streamPath;

async function blobOf(chunks: AsyncIterable<Uint8Array>): Promise<Blob> {
  const parts: BlobPart[] = [];
  for await (const chunk of chunks) parts.push(chunk as BlobPart);
  return new Blob(parts);
}

async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/** The browser's own stream stops at the end of the first member, and a gzip file may have several. */
export async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const inflater = new Inflate();
  let size = 0;
  inflater.onData = (part) => {
    size += part.length;
    checkLimit("characters of unpacked text", size);
    parts.push(part);
  };
  inflater.push(await (await blobOf(chunks)).arrayBuffer(), true);
  if (inflater.err || !inflater.ended)
    throw new InputError("The gzip file is damaged or cut short. Copy it again.");
  yield* parts;
}

export function decodedWhole(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

export async function* decoded(
  chunks: AsyncIterable<Uint8Array>,
  defaultEncoding: string,
): AsyncGenerator<string> {
  const blob = await blobOf(chunks);
  const encoding = getEncoding(new Uint8Array(await blob.slice(0, 3).arrayBuffer()), { defaultEncoding });
  yield* chunksOf(blob.stream().pipeThrough(new TextDecoderStream(encoding)));
}
