import { subtle } from "node:crypto";

/** It is worked out on another thread, while the model opens. */
export async function fingerprintOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
