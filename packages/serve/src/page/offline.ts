import { textsOf } from "@islet/core";
import type { Predictor } from "@islet/explain";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { assess } from "../assess.ts";
import { element, fields } from "./model.ts";
import { start } from "./start.ts";

async function unpacked(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Uint8Array(
    await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
}

async function load(): Promise<Predictor> {
  const files = JSON.parse(element("files").textContent as string);
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await unpacked(files.runtime);
  const session = await InferenceSession.create(await unpacked(files.model), {
    graphOptimizationLevel: "disabled",
    logSeverityLevel: 4,
  });
  return async ({ rows, columns }) => {
    const feeds = columns.map((column, at) => [
      fields[at].input,
      column.type === "number"
        ? new Tensor(column.values, [rows, 1])
        : new Tensor("string", textsOf(column), [rows, 1]),
    ]);
    return (await session.run(Object.fromEntries(feeds))).risk.data as Float32Array;
  };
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
