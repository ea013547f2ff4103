import { InputError } from "@islet/core/errors";
import { getEncoding } from "encoding-sniffer/sniffer";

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

export async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield* chunksOf((await blobOf(chunks)).stream().pipeThrough(new DecompressionStream("gzip")));
}

export async function* decoded(
  chunks: AsyncIterable<Uint8Array>,
  defaultEncoding: string,
): AsyncGenerator<string> {
  const blob = await blobOf(chunks);
  const encoding = getEncoding(new Uint8Array(await blob.slice(0, 3).arrayBuffer()), { defaultEncoding });
  yield* chunksOf(blob.stream().pipeThrough(new TextDecoderStream(encoding)));
}
