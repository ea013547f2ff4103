import type { Backend } from "@islet/core/fitting";
import { hasNativeRuntime } from "@islet/core/onnx";
import type { Tensor } from "@islet/core/tensor";
import { isMostlyProducts } from "./costs.ts";
import { unknownOperator } from "./wasm/operators.ts";

/** One step of a computation that is repeated many times in a single call to the back end. */
export interface Loop {
  /** Inputs that carry over from step to step, such as weights. */
  readonly state: readonly Tensor[];
  /** The value of each state after the step. */
  readonly next: readonly Tensor[];
  /** Inputs that differ at each step, such as a mini-batch. */
  readonly sliced: readonly Tensor[];
  /** Values to keep from every step. */
  readonly emitted: readonly Tensor[];
}

export interface LoopRun {
  readonly steps: number;
  /** The length of the axis that the graph leaves open. */
  readonly members: number;
  readonly state: readonly Float32Array[];
  /** Each is [steps, ...shape]. */
  readonly sliced: readonly Float32Array[];
}

export interface LoopResult {
  readonly state: Float32Array[];
  /** Each is [steps, ...shape]. */
  readonly emitted: Float32Array[];
}

export type CompiledLoop = (run: LoopRun) => Promise<LoopResult>;

/** A back end is loaded only when it is asked for. */
const COMPILERS = {
  wasm: () => import("./wasm/compile.ts"),
  onnx: () => import("./onnx.ts"),
  tfjs: () => import("./tfjs/compile.ts"),
};

export async function compileLoop(loop: Loop, backend: Backend = "auto"): Promise<CompiledLoop> {
  if (backend !== "auto") return (await COMPILERS[backend]()).compile(loop);
  const needsRuntime = unknownOperator(loop) || (isMostlyProducts(loop) && (await hasNativeRuntime()));
  return compileLoop(loop, needsRuntime ? "onnx" : "wasm");
}
