// The only place that loads ONNX Runtime.
import { isMainThread } from "node:worker_threads";
import type { Shape } from "../tensor/tensor.ts";

type Runtime = typeof import("onnxruntime-web");

export interface Feed {
  readonly shape: Shape;
  readonly values: Float32Array | string[];
}

export interface Session {
  /** Feeds and results are in the order of the graph's inputs and outputs. */
  run(feeds: readonly Feed[]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

interface LoadedRuntime {
  readonly name: "onnxruntime-node" | "onnxruntime-web";
  readonly ort: Runtime;
}

async function loadNative(): Promise<Runtime | undefined> {
  if (process.env.ISLET_RUNTIME === "web") return undefined;
  // The switch below has no effect from a worker thread, where the native build would send telemetry.
  if (!isMainThread) return undefined;
  process.env.ORT_DISABLE_TELEMETRY = "1";
  // Not a literal, so that the package may be absent when this compiles.
  const optionalDependency: string = "onnxruntime-node";
  return import(optionalDependency).catch(() => undefined);
}

export async function hasNativeRuntime(): Promise<boolean> {
  return (await loadNative()) !== undefined;
}

async function load(): Promise<LoadedRuntime> {
  const native = await loadNative();
  if (native) return { name: "onnxruntime-node", ort: native };
  const ort = await import("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  return { name: "onnxruntime-web", ort };
}

let loading: Promise<LoadedRuntime> | undefined;

/** A line for the user if this process has had to use the slower build. It loads nothing. */
export async function runtimeNotice(): Promise<string | undefined> {
  if ((await loading)?.name !== "onnxruntime-web") return undefined;
  return "Running on onnxruntime-web, which is slower: onnxruntime-node is not available here.";
}

export async function openSession(model: Uint8Array): Promise<Session> {
  loading ??= load();
  const { ort } = await loading;
  const session = await ort.InferenceSession.create(model, {
    // Cores are shared out by process.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    graphOptimizationLevel: "disabled",
    logSeverityLevel: 4,
  });
  return {
    async run(feeds) {
      const tensors = feeds.map(({ values, shape }, position) => [
        session.inputNames[position],
        Array.isArray(values) ? new ort.Tensor("string", values, shape) : new ort.Tensor(values, shape),
      ]);
      const results = await session.run(Object.fromEntries(tensors));
      return session.outputNames.map((name) => results[name].data as Float32Array);
    },
    release: () => session.release(),
  };
}
