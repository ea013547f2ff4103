import { encodeModel } from "../onnx/encode.ts";
import { openSession } from "../onnx/runtime.ts";
import { ANY, createNode, input, type Shape, type Tensor } from "./tensor.ts";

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

/** The second open axis, which only the outside of a loop has. */
const STEPS = -2;

/** Hands the loop to ONNX Runtime as one Scan, so that state stays on its side between steps. */
export async function compileLoop({ state, next, sliced, emitted }: Loop): Promise<CompiledLoop> {
  const stacked = ({ shape }: Tensor): Shape => [STEPS, ...shape];
  const inputs = [...state.map(({ shape }) => input(shape)), ...sliced.map((x) => input(stacked(x)))];
  const outputTypes = [...state, ...emitted.map((x) => ({ type: x.type, shape: stacked(x) }))];
  const outputs = createNode("Scan", inputs, outputTypes, {
    body: { graph: { inputs: [...state, ...sliced], outputs: [...next, ...emitted] } },
    num_scan_inputs: sliced.length,
  });
  const session = await openSession(encodeModel({ inputs, outputs }, { portable: false }));

  return async (run) => {
    const lengthOf = (length: number): number =>
      length === ANY ? run.members : length === STEPS ? run.steps : length;
    const feeds = [...run.state, ...run.sliced].map((values, position) => ({
      values,
      shape: inputs[position].shape.map(lengthOf),
    }));
    const results = await session.run(feeds);
    return { state: results.slice(0, state.length), emitted: results.slice(state.length) };
  };
}
