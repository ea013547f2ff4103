// Files inside a page: gzip, as base64.
import { bytesOfBase64 } from "@islet/numeric";

const through = async (bytes: Uint8Array, stream: GenericTransformStream): Promise<Uint8Array> =>
  new Uint8Array(
    await new Response(new Blob([bytes as BlobPart]).stream().pipeThrough(stream)).arrayBuffer(),
  );

/** So many bytes fit in one call's arguments. */
const CHUNK = 8192;

export async function packed(bytes: Uint8Array): Promise<string> {
  const zipped = await through(bytes, new CompressionStream("gzip"));
  let text = "";
  for (let at = 0; at < zipped.length; at += CHUNK)
    text += String.fromCharCode(...zipped.subarray(at, at + CHUNK));
  return btoa(text);
}

export function unpacked(base64: string): Promise<Uint8Array> {
  return through(bytesOfBase64(base64), new DecompressionStream("gzip"));
}
