import type { Executor, Helper } from "./specs/executor.ts";

/** A page that wants other cores brings an executor of its own, since only it knows where its script is. */
export function createPool(): Executor {
  return {
    workers: 1,
    leastSeconds: Infinity,
    run: () => Promise.reject(new Error("There is no pool")),
    async close() {},
  };
}

export const availableCores = (): number => 1;

export function startHelper(_tasksAtOnce: number): Helper | undefined {
  return undefined;
}

export async function loadNativeRuntime(): Promise<undefined> {}

export const NO_NATIVE_RUNTIME = undefined;

export function readWebRuntime(): Promise<Uint8Array> {
  throw new Error("In a browser, first give provideRuntime the bytes of @islet/core/onnxruntime.wasm");
}
