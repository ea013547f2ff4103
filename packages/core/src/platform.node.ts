import { readFile } from "node:fs/promises";
import { isMainThread } from "node:worker_threads";

export { availableParallelism as availableCores } from "node:os";
export { createPool, startHelper } from "./pool.node.ts";

export async function loadNativeRuntime(): Promise<unknown> {
  if (process.env.ISLET_RUNTIME === "web") return undefined;
  // The switch below has no effect from a worker thread, where the native build would send telemetry.
  if (!isMainThread) return undefined;
  process.env.ORT_DISABLE_TELEMETRY = "1";
  // Not a literal, so that the package may be absent when this compiles.
  const optionalDependency: string = "onnxruntime-node";
  return import(optionalDependency).catch(() => undefined);
}

export const NO_NATIVE_RUNTIME: string | undefined =
  "Running on onnxruntime-web, which is slower: onnxruntime-node is not available here.";

export function readWebRuntime(): Promise<Uint8Array> {
  return readFile(new URL(import.meta.resolve("#dist/onnxruntime.wasm")));
}
