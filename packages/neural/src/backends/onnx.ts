import { encodeModel, openSession, type Session } from "@islet/core/onnx";
import { ANY, createNode, input, type Shape, type Tensor } from "@islet/core/tensor";
import { cached } from "@islet/numeric";
import { LRUCache } from "lru-cache";
import type { CompiledLoop, Loop } from "./loop.ts";

/** The second open axis, which only the outside of a loop has. */
const STEPS = -2;

interface Held {
  readonly session: Promise<Session>;
  /** Settles when the runs so far have. */
  idle: Promise<unknown>;
}

/** A session's memory lies outside the garbage collector's reach, and a search may try hundreds of networks. */
const sessions = new LRUCache<Uint8Array, Held>({
  max: 8,
  dispose: ({ session, idle }) => void idle.then(async () => (await session).release()).catch(() => {}),
});

function runOn(model: Uint8Array, feeds: Parameters<Session["run"]>[0]): Promise<Float32Array[]> {
  const held = cached(
    sessions,
    model,
    (): Held => ({ session: openSession(model), idle: Promise.resolve() }),
  );
  const results = held.idle.then(async () => (await held.session).run(feeds));
  held.idle = results.then(() => {}).catch(() => {});
  return results;
}

/** Hands the loop to ONNX Runtime as one Scan, so that state stays on its side between steps. */
export async function compile({ state, next, sliced, emitted }: Loop): Promise<CompiledLoop> {
  const stacked = ({ shape }: Tensor): Shape => [STEPS, ...shape];
  const inputs = [...state.map(({ shape }) => input(shape)), ...sliced.map((x) => input(stacked(x)))];
  const outputTypes = [...state, ...emitted.map((x) => ({ type: x.type, shape: stacked(x) }))];
  const outputs = createNode("Scan", inputs, outputTypes, {
    body: { graph: { inputs: [...state, ...sliced], outputs: [...next, ...emitted] } },
    num_scan_inputs: sliced.length,
  });
  const model = encodeModel({ inputs, outputs }, { portable: false });

  return async (run) => {
    const lengthOf = (length: number): number =>
      length === ANY ? run.members : length === STEPS ? run.steps : length;
    const feeds = [...run.state, ...run.sliced].map((values, position) => ({
      values,
      shape: inputs[position].shape.map(lengthOf),
    }));
    const results = await runOn(model, feeds);
    return { state: results.slice(0, state.length), emitted: results.slice(state.length) };
  };
}
