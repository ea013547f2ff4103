import { type Attributes, constant, type DataType, operator, type Shape, type Tensor } from "./tensor.ts";

export type Operand = Tensor | number;

function broadcastShape(a: Shape, b: Shape): Shape {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const left = a[axis - rank + a.length] ?? 1;
    const right = b[axis - rank + b.length] ?? 1;
    if (left !== right && left !== 1 && right !== 1) throw new Error(`[${a}] and [${b}] do not broadcast`);
    return left === 1 ? right : left;
  });
}

function tensorsOf(...operands: Operand[]): Tensor[] {
  const type = operands.find((operand) => typeof operand !== "number")?.type;
  return operands.map((operand) => (typeof operand === "number" ? constant([operand], [], type) : operand));
}

function binary(op: string, resultType?: DataType): (a: Operand, b: Operand) => Tensor {
  return (a, b) => {
    const [left, right] = tensorsOf(a, b);
    const shape = broadcastShape(left.shape, right.shape);
    return operator(op, [left, right], { type: resultType ?? left.type, shape });
  };
}

function unary(op: string, attributes: Attributes = {}): (x: Tensor) => Tensor {
  return (x) => operator(op, [x], x, attributes);
}

export const add = binary("Add");
export const sub = binary("Sub");
export const mul = binary("Mul");
export const div = binary("Div");
export const sqrt = unary("Sqrt");
export const exp = unary("Exp");
export const log = unary("Log");
export const sigmoid = unary("Sigmoid");
export const tanh = unary("Tanh");
export const relu = unary("Relu");
export const erf = unary("Erf");
/** Along the last axis. */
export const softmax = unary("Softmax");

/** The slope below zero is less than 1. */
export function leakyRelu(x: Tensor, slope: number): Tensor {
  return unary("LeakyRelu", { alpha: { float: slope } })(x);
}

/** [..., m, k] by [..., k, n]; the leading axes broadcast. */
export function matmul(a: Tensor, b: Tensor): Tensor {
  if (a.shape.at(-1) !== b.shape.at(-2)) throw new Error(`cannot multiply [${a.shape}] by [${b.shape}]`);
  const leading = broadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const shape = [...leading, a.shape[a.shape.length - 2], b.shape[b.shape.length - 1]];
  return operator("MatMul", [a, b], { type: a.type, shape });
}

// No gradient flows through the rest.

export const sign = unary("Sign");
export const equal = binary("Equal", "bool");
export const less = binary("Less", "bool");

export function isMissing(x: Tensor): Tensor {
  return operator("IsNaN", [x], { type: "bool", shape: x.shape });
}

export function where(condition: Tensor, whenTrue: Operand, whenFalse: Operand): Tensor {
  const [a, b] = tensorsOf(whenTrue, whenFalse);
  const shape = broadcastShape(condition.shape, broadcastShape(a.shape, b.shape));
  return operator("Where", [condition, a, b], { type: a.type, shape });
}

export const minimum = binary("Min");
export const maximum = binary("Max");

/** A missing value stays a missing value. */
export function clamp(x: Tensor, low: Operand, high: Operand): Tensor {
  return minimum(maximum(x, low), high);
}

/** The numbers by which ONNX knows each type. */
export const TYPE_CODES: Readonly<Record<DataType, number>> = {
  float32: 1,
  uint8: 2,
  int64: 7,
  string: 8,
  bool: 9,
  float64: 11,
};

export function cast(x: Tensor, type: DataType): Tensor {
  return x.type === type ? x : operator("Cast", [x], { type, shape: x.shape }, { to: TYPE_CODES[type] });
}
