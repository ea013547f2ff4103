import type { CompiledLoop, Loop } from "../tensor/loop.ts";
import { ANY, createNode, input, type Shape, type Tensor } from "../tensor/tensor.ts";
import { encodeModel } from "./encode.ts";
import { openSession } from "./runtime.ts";

/** The second open axis, which only the outside of a loop has. */
const STEPS = -2;

/** Hands the loop to ONNX Runtime as one Scan, so that state stays on its side between steps. */
export async function compile({ state, next, sliced, emitted }: Loop): Promise<CompiledLoop> {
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
