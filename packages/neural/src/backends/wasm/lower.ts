// From a graph to a list of kernels. Transposes, splits and most reshapes are only new views of the same memory.

import { type GraphNode, literalOf, sizeOf, type Tensor } from "@islet/core/tensor";
import { cached } from "@islet/numeric";
import { copyKernel, elementwiseKernel } from "./elementwise.ts";
import { FORMULAS } from "./formulas.ts";
import { fusedGroups, isElementwise } from "./fuse.ts";
import { gatherKernel } from "./gather.ts";
import { type ARRANGERS, isShape, SOURCES, withoutSoftmax } from "./operators.ts";
import { hasScatteredColumns, productKernel, suitsDots } from "./products.ts";
import { denseView, isDense, type Kernel, shapeOf, sliceOf, type View } from "./views.ts";

/** Sets aside a tensor that never changes. */
type KeepConstant = (values: ArrayLike<number>, shape: readonly number[]) => View;

/** The kernels that compute each result from the inputs, and leave it in its own dense view. */
export function lower(
  inputs: ReadonlyMap<Tensor, View>,
  results: readonly (readonly [Tensor, View])[],
  keepConstant: KeepConstant,
): Kernel[] {
  const outputs = withoutSoftmax(results.map(([tensor]) => tensor));
  const homes = new Map(outputs.map((tensor, at) => [tensor, results[at][1]]));
  const groups = fusedGroups(outputs);
  const leavesGroup = new Set([
    ...outputs,
    ...groups.flatMap((group) => group.flatMap((node) => node.inputs.filter((x) => !group.includes(x.node)))),
  ]);
  const views = new Map(inputs);
  const kernels: Kernel[] = [];
  const placeFor = (y: Tensor): View => homes.get(y) ?? denseView(shapeOf(y));

  function viewOf(x: Tensor): View {
    return cached(views, x, () => {
      const [{ values }, shape] = [literalOf(x.node), shapeOf(x)];
      return keepConstant(x.node.op === "Constant" ? values : Array(sizeOf(shape)).fill(values[0]), shape);
    });
  }

  function dense(view: View): View {
    if (isDense(view)) return view;
    const copy = denseView(view.shape);
    kernels.push(copyKernel(view, copy));
    return copy;
  }

  function fuse(group: readonly GraphNode[]): void {
    const made = group.map(({ outputs: [y] }) => y);
    const outside = [...new Set(group.flatMap((node) => node.inputs))].filter((x) => !made.includes(x));
    const isNumber = (x: Tensor): boolean => x.node.op === "Constant" && sizeOf(x.shape) === 1;
    const [read, stored] = [outside.filter((x) => !isNumber(x)), made.filter((y) => leavesGroup.has(y))];
    for (const y of stored) views.set(y, placeFor(y));
    const kernel = elementwiseKernel(read.map(viewOf), stored.map(viewOf), (loaded, lanes) => {
      const values = new Map(read.map((x, at) => [x, loaded[at]]));
      const textOf = (x: Tensor): string => values.get(x) ?? lanes.number(literalOf(x.node).values[0]);
      for (const node of group)
        values.set(
          node.outputs[0],
          lanes.keep(FORMULAS[node.op](node.inputs.map(textOf), lanes, node.attributes)),
        );
      return stored.map(textOf);
    });
    kernels.push(kernel);
  }

  /** The sizes of some tensors along an axis, as consecutive slices of a view. */
  function slices(whole: View, parts: readonly Tensor[], axis: number): View[] {
    let end = 0;
    return parts.map(({ shape }) => {
      end += shape[axis];
      return sliceOf(whole, axis, end - shape[axis], shape[axis]);
    });
  }

  const OPERATORS: Record<(typeof ARRANGERS)[number], (node: GraphNode, out: View) => View[]> = {
    // Indices stay floats, and Gather alone reads them.
    Cast: ({ inputs: [x] }) => [viewOf(x)],
    Split: ({ inputs: [x], outputs: parts, attributes }) => slices(viewOf(x), parts, Number(attributes.axis)),
    Reshape({ inputs: [x] }, { shape }) {
      const { block, offset } = dense(viewOf(x));
      return [denseView(shape, block, offset)];
    },
    Transpose({ inputs: [x], attributes }, { shape }) {
      const view = viewOf(x);
      return [{ ...view, shape, strides: (attributes.perm as number[]).map((axis) => view.strides[axis]) }];
    },
    Concat({ inputs: parts, attributes }, out) {
      for (const [at, slice] of slices(out, parts, Number(attributes.axis)).entries())
        kernels.push(copyKernel(viewOf(parts[at]), slice));
      return [out];
    },
    Gather({ inputs: [table, indices] }, out) {
      kernels.push(gatherKernel(dense(viewOf(table)), dense(viewOf(indices)), out));
      return [out];
    },
    MatMul({ inputs: operands }, out) {
      const [a, b] = operands.map(viewOf);
      const right = hasScatteredColumns(b) && !suitsDots(a, b) ? dense(b) : b;
      kernels.push(productKernel(a, right, out));
      return [out];
    },
  };

  for (const group of groups) {
    const [node] = group;
    const [y] = node.outputs;
    // Every shape is known here, and constants get their memory when they are first read.
    if (isShape(node) || SOURCES.includes(node.op)) continue;
    if (isElementwise(node)) fuse(group);
    else
      for (const [at, view] of OPERATORS[node.op as keyof typeof OPERATORS](node, placeFor(y)).entries())
        views.set(node.outputs[at], view);
  }
  for (const [at, [, home]] of results.entries())
    if (viewOf(outputs[at]) !== home) kernels.push(copyKernel(viewOf(outputs[at]), home));
  return kernels;
}
