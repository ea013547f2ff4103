import { math } from "@islet/numeric";
import { add, div, exp, matmul, maximum, mul, sign, sub } from "./math.ts";
import { concat, filled, permute, reshape, split, sum, transpose } from "./shape.ts";
import { type GraphNode, nodesOf, type Shape, type Tensor } from "./tensor.ts";

/** From the gradients of a node's outputs to those of its inputs, before broadcasting is undone. */
type Rule = (upstream: readonly Tensor[], node: GraphNode) => readonly Tensor[];

/** 1 where a value is positive and 0 where it is zero. ONNX Runtime runs these two operators faster than Sign. */
function stepOf(y: Tensor): Tensor {
  return div(y, add(y, 1e-30));
}

const RULES = {
  Add: ([g]) => [g, g],
  Sub: ([g]) => [g, mul(g, -1)],
  Mul: ([g], { inputs: [a, b] }) => [mul(g, b), mul(g, a)],
  Div: ([g], { inputs: [, b], outputs: [y] }) => {
    const scaled = div(g, b);
    return [scaled, mul(mul(scaled, y), -1)];
  },
  Sqrt: ([g], { outputs: [y] }) => [div(g, add(y, y))],
  Exp: ([g], { outputs: [y] }) => [mul(g, y)],
  Log: ([g], { inputs: [x] }) => [div(g, x)],
  Sigmoid: ([g], { outputs: [y] }) => [mul(mul(g, y), sub(1, y))],
  Tanh: ([g], { outputs: [y] }) => [mul(g, sub(1, mul(y, y)))],
  Relu: ([g], { outputs: [y] }) => [mul(g, stepOf(y))],
  LeakyRelu: ([g], { outputs: [y], attributes }) => [
    mul(g, maximum(sign(y), (attributes.alpha as { float: number }).float)),
  ],
  Erf: ([g], { inputs: [x] }) => [mul(g, exp(sub(math.log(2 / Math.sqrt(Math.PI)), mul(x, x))))],
  Softmax: ([g], { outputs: [y] }) => [mul(y, sub(g, sum(mul(g, y), -1)))],
  MatMul: ([g], { inputs: [a, b] }) => [matmul(g, transpose(b)), matmul(transpose(a), g)],
  Transpose: ([g], { attributes }) => {
    const order = attributes.perm as readonly number[];
    const inverse = order.map((_, axis) => order.indexOf(axis));
    return [permute(g, inverse)];
  },
  Reshape: ([g], { inputs: [x] }) => [reshape(g, x.shape)],
  Concat: ([g], { inputs, attributes }) => {
    const axis = attributes.axis as number;
    const sizes = inputs.map(({ shape }) => shape[axis]);
    return split(g, sizes, axis);
  },
  Split: (upstream, { attributes }) => [concat(upstream, attributes.axis as number)],
} satisfies Record<string, Rule>;

/** Operators with a gradient. Each has ONNX's name and meaning. */
export type DifferentiableOp = keyof typeof RULES;
export const GRADIENT_RULES: Readonly<Record<string, Rule>> = RULES;

function undoBroadcast(gradient: Tensor, shape: Shape): Tensor {
  const added = gradient.shape.length - shape.length;
  let summed = gradient;
  for (const axis of gradient.shape.keys()) {
    if (axis < added || shape[axis - added] === 1) summed = sum(summed, axis);
  }
  return reshape(summed, shape);
}

/**
 * Adds up a tensor's gradients. A weight that was used at every step of a sequence gets one long product,
 * which is faster than many short ones and their sum.
 */
function total(shares: readonly Tensor[]): Tensor {
  const isWeightGradient = ({ node }: Tensor): boolean =>
    node.op === "MatMul" && node.inputs[1].node.op === "Transpose";
  if (shares.length <= 2 || !shares.every(isWeightGradient)) return shares.reduce((a, b) => add(a, b));
  const upstream = shares.map(({ node }) => node.inputs[0]);
  const seen = shares.map(({ node }) => transpose(node.inputs[1]));
  return matmul(concat(upstream, -1), transpose(concat(seen, -1)));
}

/** The gradient of sum(output x upstream) with respect to each source, as more graph. */
export function gradients(output: Tensor, upstream: Tensor, sources: readonly Tensor[]): Tensor[] {
  const nodes = nodesOf([output]).filter(({ op }) => Object.hasOwn(GRADIENT_RULES, op));
  const varying = new Set(sources);
  for (const node of nodes) {
    if (node.inputs.some((tensor) => varying.has(tensor))) for (const y of node.outputs) varying.add(y);
  }

  const shares = new Map([[output, [upstream]]]);
  const gradientOf = (tensor: Tensor): Tensor =>
    total(shares.get(tensor) ?? [filled(tensor.shape, 0, tensor)]);
  for (const node of nodes.reverse()) {
    if (!node.outputs.some((tensor) => shares.has(tensor))) continue;
    const rule = GRADIENT_RULES[node.op];
    rule(node.outputs.map(gradientOf), node).forEach((gradient, position) => {
      const source = node.inputs[position];
      if (varying.has(source))
        shares.set(source, [...(shares.get(source) ?? []), undoBroadcast(gradient, source.shape)]);
    });
  }
  return sources.map(gradientOf);
}
