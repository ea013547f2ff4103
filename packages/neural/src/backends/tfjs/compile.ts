// Runs the same graph, gradients and optimiser included, one operator at a time on TensorFlow.js.

import {
  ANY,
  type DifferentiableOp,
  type GraphNode,
  literalOf,
  nodesOf,
  type Tensor,
} from "@islet/core/tensor";
import { joinArrays } from "@islet/numeric";
import type { Tensor as Value } from "@tensorflow/tfjs";
import { loadTensorFlow } from "#platform";
import type { CompiledLoop, Loop } from "../loop.ts";
import type { TensorFlow } from "./load.node.ts";

type Op = DifferentiableOp | "Sign" | "Max" | "Cast" | "Gather" | "Shape" | "ConstantOfShape";
/** `shape` is that of the node's first output. */
type Kernel = (inputs: Value[], node: GraphNode, shape: number[]) => Value | Value[];

function kernelsOf(tf: TensorFlow): Record<Op, Kernel> {
  return {
    Add: ([a, b]) => tf.add(a, b),
    Sub: ([a, b]) => tf.sub(a, b),
    Mul: ([a, b]) => tf.mul(a, b),
    Div: ([a, b]) => tf.div(a, b),
    Max: ([a, b]) => tf.maximum(a, b),
    Sqrt: ([x]) => tf.sqrt(x),
    Exp: ([x]) => tf.exp(x),
    Log: ([x]) => tf.log(x),
    Erf: ([x]) => tf.erf(x),
    Sign: ([x]) => tf.sign(x),
    Sigmoid: ([x]) => tf.sigmoid(x),
    Tanh: ([x]) => tf.tanh(x),
    Relu: ([x]) => tf.relu(x),
    LeakyRelu: ([x], { attributes }) => tf.leakyRelu(x, (attributes.alpha as { float: number }).float),
    Softmax: ([x], _, shape) => tf.softmax(x.reshape([-1, ...shape.slice(-1)])).reshape(shape),
    MatMul(operands, _, shape) {
      // tf.matMul broadcasts only a whole batch, and not one axis of it.
      const [a, b] = operands.map((x) => tf.broadcastTo(x, [...shape.slice(0, -2), ...x.shape.slice(-2)]));
      return tf.matMul(a, b);
    },
    Transpose: ([x], { attributes }) => tf.transpose(x, attributes.perm as number[]),
    Reshape: ([x], _, shape) => tf.reshape(x, shape),
    Concat: (parts, { attributes }) => tf.concat(parts, Number(attributes.axis)),
    Split([x], { attributes, outputs }) {
      const axis = Number(attributes.axis);
      const sizes = outputs.map(({ shape }) => shape[axis]);
      return tf.split(x, sizes, axis);
    },
    Cast: ([x], { outputs: [{ type }] }) => tf.cast(x, type === "int64" ? "int32" : "float32"),
    Gather: ([table, indices], _, shape) => tf.gather(table, indices.flatten()).reshape(shape),
    // Every shape is known here, so nothing reads this one's value.
    Shape: () => tf.zeros([1]),
    ConstantOfShape: (_, node, shape) => tf.fill(shape, literalOf(node).values[0]),
  };
}

let loading: Promise<TensorFlow> | undefined;

export async function compile({ state, next, sliced, emitted }: Loop): Promise<CompiledLoop> {
  loading ??= loadTensorFlow();
  const tf = await loading;
  const kernels = kernelsOf(tf);
  const nodes = nodesOf([...next, ...emitted]);
  const computed = nodes.filter(({ op }) => op !== "Input" && op !== "Constant");
  const constants = new Map<Tensor, Value>();
  for (const node of nodes.filter(({ op }) => op === "Constant")) {
    const { values, shape } = literalOf(node);
    constants.set(node.outputs[0], tf.tensor(Float32Array.from(values), [...shape]));
  }

  return async (run) => {
    const shapeOf = ({ shape }: Tensor): number[] =>
      shape.map((length) => (length === ANY ? run.members : length));
    const kept = emitted.map((): Float32Array[] => []);
    let carried = state.map((x, at) => tf.tensor(run.state[at], shapeOf(x)));
    for (let step = 0; step < run.steps; step++) {
      const before = carried;
      carried = tf.tidy(() => {
        const values = new Map(constants);
        for (const [at, x] of state.entries()) values.set(x, before[at]);
        const get = (x: Tensor): Value => values.get(x) as Value;
        sliced.forEach((x, at) => {
          const size = run.sliced[at].length / run.steps;
          values.set(x, tf.tensor(run.sliced[at].slice(step * size, (step + 1) * size), shapeOf(x)));
        });
        for (const node of computed) {
          const results = kernels[node.op as Op](node.inputs.map(get), node, shapeOf(node.outputs[0]));
          for (const [at, result] of [results].flat().entries()) values.set(node.outputs[at], result);
        }
        for (const [at, x] of emitted.entries()) kept[at].push(get(x).dataSync<"float32">());
        return next.map((x) => get(x).clone());
      });
      tf.dispose(before);
    }
    const final = carried.map((x) => x.dataSync<"float32">().slice());
    tf.dispose(carried);
    return { state: final, emitted: kept.map(joinArrays) };
  };
}
