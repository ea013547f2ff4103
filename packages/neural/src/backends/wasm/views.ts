// Where one member's tensors lie in memory. Lengths and strides count floats.

import { sizeOf, type Tensor } from "@islet/core/tensor";
import type { Axis } from "./text.ts";

export interface Block {
  readonly size: number;
  /** State has two copies, which swap after each step. */
  readonly half?: "from" | "to";
  /** In bytes. A block that only kernels use gets it once their order is known. */
  address?: number;
}

export interface View {
  readonly block: Block;
  readonly offset: number;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
}

/** A function's text, whose parameters $p0, $p1, ... are the addresses of these views. */
export interface Kernel {
  readonly body: string;
  readonly pointers: readonly View[];
}

/** With one member. */
export function shapeOf({ shape }: Tensor): number[] {
  return shape.map(Math.abs);
}

export function denseView(
  shape: readonly number[],
  block: Block = { size: sizeOf(shape) },
  offset = 0,
): View {
  return { block, offset, shape, strides: shape.map((_, axis) => sizeOf(shape.slice(axis + 1))) };
}

export function isDense({ shape, strides }: View): boolean {
  return denseView(shape).strides.every((stride, axis) => shape[axis] === 1 || stride === strides[axis]);
}

export function sliceOf(view: View, axis: number, start: number, length: number): View {
  return { ...view, offset: view.offset + start * view.strides[axis], shape: view.shape.with(axis, length) };
}

/** The view's strides when it is broadcast to `rank` axes. */
export function broadcastStrides({ shape, strides }: View, rank: number): number[] {
  return [
    ...Array(rank - shape.length).fill(0),
    ...strides.map((stride, axis) => (shape[axis] === 1 ? 0 : stride)),
  ];
}

/** A loop for each axis of a shape, to which the views broadcast. */
export function axesOf(shape: readonly number[], views: readonly View[]): Axis[] {
  const strides = views.map((view) => broadcastStrides(view, shape.length));
  return shape.map((length, axis) => ({ length, strides: strides.map((ofView) => ofView[axis]) }));
}
