import { matmul } from "./math.ts";
import {
  ANY,
  constant,
  createNode,
  type Literal,
  operator,
  type Shape,
  sizeOf,
  type Tensor,
} from "./tensor.ts";

export function integers(values: readonly number[]): Tensor {
  return constant(values, [values.length], "int64");
}

function axisOf(x: Tensor, axis: number): number {
  return axis < 0 ? axis + x.shape.length : axis;
}

export function reshape(x: Tensor, shape: Shape): Tensor {
  if (`${shape}` === `${x.shape}`) return x;
  if (!shape.includes(ANY) && sizeOf(shape) !== sizeOf(x.shape))
    throw new Error(`cannot reshape [${x.shape}] to [${shape}]`);
  return operator("Reshape", [x, integers(shape)], { type: x.type, shape });
}

export function permute(x: Tensor, order: readonly number[]): Tensor {
  const shape = order.map((axis) => x.shape[axis]);
  return operator("Transpose", [x], { type: x.type, shape }, { perm: order });
}

// Shared, so that a weight used at every step of a sequence is transposed once.
const transposes = new WeakMap<Tensor, Tensor>();

/** Swaps the last two axes. */
export function transpose(x: Tensor): Tensor {
  const last = x.shape.length - 1;
  const swapped = transposes.get(x) ?? permute(x, [...x.shape.slice(2).keys(), last, last - 1]);
  transposes.set(x, swapped).set(swapped, x);
  return swapped;
}

export function concat(parts: readonly Tensor[], along: number): Tensor {
  const [first] = parts;
  if (parts.length === 1) return first;
  const axis = axisOf(first, along);
  const length = parts.reduce((total, part) => total + part.shape[axis], 0);
  return operator("Concat", parts, { type: first.type, shape: first.shape.with(axis, length) }, { axis });
}

/** Cuts an axis into parts of the given sizes, or into that many equal parts. */
export function split(x: Tensor, parts: number | readonly number[], along: number): Tensor[] {
  const axis = axisOf(x, along);
  const sizes: readonly number[] =
    typeof parts === "number" ? Array(parts).fill(x.shape[axis] / parts) : parts;
  if (sizes.length === 1) return [x];
  const types = sizes.map((size) => ({ type: x.type, shape: x.shape.with(axis, size) }));
  return createNode("Split", [x, integers(sizes)], types, { axis });
}

/** A tensor of one value. Its axis of unknown size, if it has one, is as long as that of `like`. */
export function filled(shape: Shape, value: number, like: Tensor): Tensor {
  const unknown = shape.indexOf(ANY);
  if (unknown < 0) return constant(new Float64Array(sizeOf(shape)).fill(value), shape, like.type);
  const start = like.shape.indexOf(ANY);
  const length = operator("Shape", [like], { type: "int64", shape: [1] }, { start, end: start + 1 });
  const lengths = [integers(shape.slice(0, unknown)), length, integers(shape.slice(unknown + 1))];
  const type = like.type === "string" ? "float32" : like.type;
  const nonEmpty = lengths.filter((part) => part.shape[0] > 0);
  const literal: Literal = { type, shape: [1], values: [value] };
  return operator("ConstantOfShape", [concat(nonEmpty, 0)], { type, shape }, { value: { literal } });
}

/**
 * Sums along an axis and keeps it, with length 1. This is a product against ones, because ReduceSum
 * gives different bits for one member and for several.
 */
export function sum(x: Tensor, along: number): Tensor {
  const axis = axisOf(x, along);
  const length = x.shape[axis];
  if (length === 1) return x;
  if (axis === x.shape.length - 1) return matmul(x, filled([length, 1], 1, x));
  const stacked = reshape(x, [...x.shape.slice(0, axis + 1), Math.max(ANY, sizeOf(x.shape.slice(axis + 1)))]);
  return reshape(matmul(filled([1, length], 1, x), stacked), x.shape.with(axis, 1));
}

/** Rows of `table` at each of `indices`. No gradient flows through it. */
export function gather(table: Tensor, indices: Tensor): Tensor {
  const shape = [...indices.shape, ...table.shape.slice(1)];
  return operator("Gather", [table, indices], { type: table.type, shape });
}

/** The length of two axes made into one. */
export function joinedLength(a: number, b: number): number {
  return Math.max(ANY, a * b);
}
