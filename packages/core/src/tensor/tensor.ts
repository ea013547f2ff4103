export type DataType = "float32" | "float64" | "int64" | "uint8" | "bool" | "string";

/** The size of the one axis that is known only when the graph runs: members in training, rows in a saved model. */
export const ANY = -1;
/** A second such axis, for the results of a series. */
export const SEVERAL = -2;
export type Shape = readonly number[];

export interface Literal {
  readonly type: DataType;
  readonly shape: Shape;
  readonly values: ArrayLike<number>;
}

export interface Graph {
  readonly inputs: readonly Tensor[];
  readonly outputs: readonly Tensor[];
}

/** A bare number, or an array of them, is an integer attribute. */
export type Attribute =
  | number
  | string
  | readonly number[]
  | { readonly float: number }
  | { readonly strings: readonly string[] }
  | { readonly literal: Literal }
  | { readonly graph: Graph };
export type Attributes = Readonly<Record<string, Attribute>>;

export interface GraphNode {
  /** `Input`, `Constant`, or an ONNX operator, written `domain:Name` outside the default domain. */
  readonly op: string;
  readonly inputs: readonly Tensor[];
  readonly attributes: Attributes;
  readonly outputs: readonly Tensor[];
}

export interface TensorType {
  readonly type: DataType;
  readonly shape: Shape;
}

/** A symbolic value: one output of a node. It holds no numbers. */
export interface Tensor extends TensorType {
  readonly node: GraphNode;
}

export function createNode(
  op: string,
  inputs: readonly Tensor[],
  outputTypes: readonly TensorType[],
  attributes: Attributes = {},
): Tensor[] {
  const outputs: Tensor[] = [];
  const node: GraphNode = { op, inputs, attributes, outputs };
  for (const { type, shape } of outputTypes) outputs.push({ node, type, shape });
  return outputs;
}

/** Any ONNX operator with one output. */
export function operator(
  op: string,
  inputs: readonly Tensor[],
  output: TensorType,
  attributes: Attributes = {},
): Tensor {
  return createNode(op, inputs, [output], attributes)[0];
}

export function input(shape: Shape, type: DataType = "float32"): Tensor {
  return operator("Input", [], { type, shape });
}

export function constant(
  values: ArrayLike<number>,
  shape: Shape = [values.length],
  type: DataType = "float32",
): Tensor {
  if (values.length !== sizeOf(shape)) throw new Error(`${values.length} values do not fill [${shape}]`);
  return operator("Constant", [], { type, shape }, { value: { literal: { type, shape, values } } });
}

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** The nodes that the outputs depend on, each after its inputs. */
export function nodesOf(outputs: readonly Tensor[]): GraphNode[] {
  const ordered = new Set<GraphNode>();
  // An explicit stack, since an unrolled recurrence is deeper than the call stack.
  const pending = outputs.map(({ node }) => node).reverse();
  while (pending.length > 0) {
    const node = pending[pending.length - 1];
    const waiting = pending.length;
    for (let at = node.inputs.length - 1; at >= 0; at--)
      if (!ordered.has(node.inputs[at].node)) pending.push(node.inputs[at].node);
    if (pending.length > waiting) continue;
    pending.pop();
    ordered.add(node);
  }
  return [...ordered];
}

/** The value of a Constant or ConstantOfShape node. */
export function literalOf({ attributes }: GraphNode): Literal {
  return (attributes.value as { literal: Literal }).literal;
}
