import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** A browser's own SHA-256 is absent from a page that comes over plain HTTP. */
export async function fingerprintOf(bytes: Uint8Array): Promise<string> {
  return bytesToHex(sha256(bytes));
}
