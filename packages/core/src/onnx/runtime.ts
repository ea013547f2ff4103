// The only place that loads ONNX Runtime.
import { loadNativeRuntime, NO_NATIVE_RUNTIME, readWebRuntime } from "#platform";
import type { Shape } from "../tensor/tensor.ts";
import { graphFieldsOf, NODE } from "./protobuf.ts";

type Runtime = typeof import("onnxruntime-web");

export interface Feed {
  readonly shape: Shape;
  readonly values: Float32Array | Float64Array | string[];
}

export interface Session {
  /** Feeds and results are in the order of the graph's inputs and outputs. */
  run(feeds: readonly Feed[]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

export async function hasNativeRuntime(): Promise<boolean> {
  return (await loadNativeRuntime()) !== undefined;
}

let webRuntimeBytes = readWebRuntime;

/** For a web page, which has no file to read the runtime's WebAssembly from. */
export function provideRuntime(bytes: () => Promise<Uint8Array>): void {
  webRuntimeBytes = bytes;
}

/** The WebAssembly build, for a page to hold. */
export function runtimeBytes(): Promise<Uint8Array> {
  return webRuntimeBytes();
}

async function load(): Promise<{ ort: Runtime; notice?: string }> {
  const native = (await loadNativeRuntime()) as Runtime | undefined;
  if (native) return { ort: native };
  const ort: Runtime = await import("#dist/onnxruntime.js");
  ort.env.wasm.wasmBinary = await webRuntimeBytes();
  ort.env.wasm.numThreads = 1;
  return { ort, notice: NO_NATIVE_RUNTIME };
}

let loading: ReturnType<typeof load> | undefined;

/** A line for the user if this process has had to use the slower build. It loads nothing. */
export async function runtimeNotice(): Promise<string | undefined> {
  return (await loading)?.notice;
}

/** Planning which buffers to reuse takes time that grows faster than the square of the operators. */
const MOST_PLANNED_NODES = 1500;
/** The only way to skip that plan from JavaScript. The second thread gets no work, and must not spin. */
const UNPLANNED = {
  executionMode: "parallel",
  interOpNumThreads: 2,
  extra: { session: { inter_op: { allow_spinning: "0" } } },
} as const;

export async function openSession(model: Uint8Array): Promise<Session> {
  loading ??= load();
  const { ort } = await loading;
  const session = await ort.InferenceSession.create(model, {
    // Cores are shared out by process.
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    graphOptimizationLevel: "disabled",
    logSeverityLevel: 4,
    ...(graphFieldsOf(model)(NODE).length > MOST_PLANNED_NODES && UNPLANNED),
  });
  return {
    async run(feeds) {
      const tensors = feeds.map(({ values, shape }, position) => [
        session.inputNames[position],
        Array.isArray(values)
          ? new ort.Tensor("string", values, shape)
          : new ort.Tensor(values as Float32Array, shape),
      ]);
      const results = await session.run(Object.fromEntries(tensors));
      return session.outputNames.map((name) => results[name].data as Float32Array);
    },
    release: () => session.release(),
  };
}
