// Turns a loop's graph into one WebAssembly module. Members run one at a time, so each stays in the cache for
// all its steps, and its bits cannot depend on another's.

import { InputError } from "@islet/core/errors";
import { ANY, sizeOf, type Tensor } from "@islet/core/tensor";
import { cached } from "@islet/numeric";
import { PAGE_BYTES, padded } from "@islet/numeric/kernels";
import assemble from "watr/compile";
import type { CompiledLoop, Loop } from "../loop.ts";
import { lower } from "./lower.ts";
import { unknownOperator } from "./operators.ts";
import { functionText, get } from "./text.ts";
import { type Block, denseView, type Kernel, shapeOf, type View } from "./views.ts";

const MOST_BYTES = 2 ** 31;

/** Whole cache lines and one more, which keeps equal blocks off each other's cache sets. */
const bytesFor = (floats: number): number => 4 * padded(floats, 16) + 64;

/** Gives an address to each block that lacks one, reusing those that no later kernel reads. */
function placeBlocks(kernels: readonly Kernel[], reserve: (floats: number) => number): void {
  const lastUse = new Map<Block, Kernel>();
  for (const kernel of kernels)
    for (const { block } of kernel.pointers) if (block.address === undefined) lastUse.set(block, kernel);
  const free = new Map<number, number[]>();
  for (const kernel of kernels) {
    const blocks = new Set(kernel.pointers.map(({ block }) => block));
    for (const block of blocks) block.address ??= free.get(block.size)?.pop() ?? reserve(block.size);
    for (const block of blocks)
      if (lastUse.get(block) === kernel) cached(free, block.size, () => []).push(block.address as number);
  }
}

/** It exports `step(from, to)`, which takes what to add to a state's address to find each half. */
function moduleText(kernels: readonly Kernel[], bytes: number): string {
  const functions = new Map<string, string>();
  const calls = kernels.map(({ body, pointers }) => {
    const text = functionText("NAME", pointers.length, body);
    const name = cached(functions, text, () => `k${functions.size}`);
    const addresses = pointers.map(({ block, offset }) => {
      const address = `(i32.const ${(block.address as number) + 4 * offset})`;
      return block.half ? `(i32.add ${get(block.half)} ${address})` : address;
    });
    return `(call $${name} ${addresses.join("")})`;
  });
  return `(module (memory (export "memory") ${Math.ceil(bytes / PAGE_BYTES)})
    ${Array.from(functions, ([text, name]) => text.replace("NAME", name)).join("\n")}
    (func (export "step") (param $from i32) (param $to i32) ${calls.join("")}))`;
}

export async function compile(loop: Loop): Promise<CompiledLoop> {
  const { state, next, sliced, emitted } = loop;
  const unknown = unknownOperator(loop);
  if (unknown) throw new InputError(`This network's ${unknown} cannot run on wasm. Use \`backend\` onnx.`);
  let end = 0;
  function reserve(floats: number): number {
    end += bytesFor(floats);
    return end - bytesFor(floats);
  }
  const fixed = (shape: readonly number[], half?: Block["half"]): View =>
    denseView(shape, { size: sizeOf(shape), address: reserve(sizeOf(shape)), half });
  const before = state.map((x) => fixed(shapeOf(x), "from"));
  const after = before.map((view): View => ({ ...view, block: { ...view.block, half: "to" } }));
  const halfBytes = end;
  end += halfBytes;
  const [given, kept] = [sliced, emitted].map((tensors) => tensors.map((x) => fixed(shapeOf(x))));

  const constants = new Map<View, ArrayLike<number>>();
  const pairs = (tensors: readonly Tensor[], views: readonly View[]): [Tensor, View][] =>
    tensors.map((x, at) => [x, views[at]]);
  // A forward pass changes no state, and needs only one half.
  const changes = next.some((x, at) => x !== state[at]);
  const kernels = lower(
    new Map([...pairs(state, before), ...pairs(sliced, given)]),
    [...(changes ? pairs(next, after) : []), ...pairs(emitted, kept)],
    (values, shape) => {
      const view = fixed(shape);
      constants.set(view, values);
      return view;
    },
  );
  placeBlocks(kernels, reserve);
  if (end > MOST_BYTES)
    throw new InputError("This network needs over 2 GB at once. Use a smaller batchSize, or `backend` onnx.");

  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(assemble(moduleText(kernels, end)) as BufferSource),
  );
  const step = exports.step as (from: number, to: number) => void;
  const { buffer } = exports.memory as WebAssembly.Memory;
  const arrayOf = ({ block }: View, shift = 0): Float32Array =>
    new Float32Array(buffer, (block.address as number) + shift, block.size);
  for (const [view, values] of constants) arrayOf(view).set(values);
  const [inputs, outputs] = [given, kept].map((views) => views.map((view) => arrayOf(view)));
  const perMember = sliced.map(({ shape }) => shape.includes(ANY));
  const part = (values: Float32Array, position: number, size: number): Float32Array =>
    values.subarray(position * size, (position + 1) * size);

  return async (run) => {
    const { steps, members } = run;
    const result = {
      state: run.state.map((values) => (changes ? new Float32Array(values.length) : values)),
      emitted: outputs.map(({ length }) => new Float32Array(steps * members * length)),
    };
    for (let member = 0; member < members; member++) {
      for (const [at, view] of before.entries())
        arrayOf(view).set(part(run.state[at], member, view.block.size));
      let from = 0;
      for (let done = 0; done < steps; done++) {
        const turn = done * members + member;
        for (let at = 0; at < inputs.length; at++)
          inputs[at].set(part(run.sliced[at], perMember[at] ? turn : done, inputs[at].length));
        step(from, halfBytes - from);
        if (changes) from = halfBytes - from;
        for (let at = 0; at < outputs.length; at++)
          result.emitted[at].set(outputs[at], turn * outputs[at].length);
      }
      if (changes)
        for (const [at, view] of before.entries())
          result.state[at].set(arrayOf(view, from), member * view.block.size);
    }
    return result;
  };
}
