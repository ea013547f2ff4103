import type { OpenModel } from "@islet/core";
import { openModel } from "@islet/core";
import { provideRuntime } from "@islet/core/onnx";
import { bytesOfBase64 } from "@islet/numeric";
import { assess } from "../assess.ts";
import { element, fields } from "./model.ts";
import { start } from "./start.ts";

async function unpacked(base64: string): Promise<Uint8Array> {
  const packed = new Blob([bytesOfBase64(base64)]).stream();
  return new Uint8Array(
    await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

async function load(): Promise<OpenModel> {
  const files = JSON.parse(element("files").textContent as string);
  provideRuntime(() => unpacked(files.runtime));
  return openModel(await unpacked(files.model));
}

const loading = load();
let last: Promise<unknown> = loading;

start((patient, stale) => {
  // One run at a time, and none for values that have already been changed.
  const next = last.then(async () => {
    stale.throwIfAborted();
    return assess(await loading, fields, patient);
  });
  last = next.catch(() => {});
  return next;
});
