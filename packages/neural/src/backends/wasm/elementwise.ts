import type { Lanes } from "./formulas.ts";
import { get, joinAxes, load, loops, set, splat, store } from "./text.ts";
import { axesOf, broadcastStrides, type Kernel, type View } from "./views.ts";

/** From four elements of each input to four of each output. */
type Compute = (inputs: readonly string[], lanes: Lanes) => string[];

/** One pass over outputs of one shape, to which the inputs broadcast. No output may overlap an input. */
export function elementwiseKernel(
  inputs: readonly View[],
  outputs: readonly View[],
  compute: Compute,
): Kernel {
  const { shape } = outputs[0];
  const stridesOf = (view: View): number[] => broadcastStrides(view, shape.length);
  // The parts of one split move together, and so share a pointer.
  const pointers: View[] = [];
  const [sources, targets] = [inputs, outputs].map((views) =>
    views.map((view) => {
      const shared = pointers.findIndex(
        (other) => other.block === view.block && `${stridesOf(other)}` === `${stridesOf(view)}`,
      );
      const pointer = shared < 0 ? pointers.push({ ...view, offset: 0 }) - 1 : shared;
      return { pointer, offset: view.offset };
    }),
  );
  const axes = joinAxes(axesOf(shape, pointers));
  const { length, strides } = axes.pop() ?? { length: 1, strides: pointers.map(() => 0) };

  // Set before the loops, since V8 would build each afresh in every turn.
  const numbers: number[] = [];
  const number = (value: number): string =>
    get(`v0${numbers.includes(value) ? numbers.indexOf(value) : numbers.push(value) - 1}`);

  /** Four elements from `start` along the last axis, or with a `spread` of 0, one. */
  function block(start: number, spread: number): string {
    const lines: string[] = [];
    const keep = (value: string): string => get(`v${lines.push(set(`v${lines.length}`, value)) - 1}`);
    const place = ({ pointer, offset }: (typeof sources)[number]): [number, number, number] => [
      pointer,
      offset + start * strides[pointer],
      spread * strides[pointer],
    ];
    const loaded = sources.map((source) => keep(load(...place(source))));
    const results = compute(loaded, { keep, number });
    return lines.join("") + results.map((value, at) => store(...place(targets[at]), value)).join("");
  }

  // The last four overlap those before, which costs less than a loop over the odd ones.
  const fours = { length: length >> 2, strides: strides.map((stride) => 4 * stride) };
  const row =
    length < 4
      ? loops([{ length, strides }], block(0, 0), axes.length)
      : loops([fours], block(0, 1), axes.length) + (length % 4 > 0 ? block(length - 4, 1) : "");
  const constants = numbers.map((value, at) => set(`v0${at}`, splat(value)));
  return { body: constants.join("") + loops(axes, row), pointers };
}

export function copyKernel(from: View, to: View): Kernel {
  return elementwiseKernel([from], [to], (values) => [...values]);
}
