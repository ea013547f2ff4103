// Transforms write one tensor for each column, so that unused columns drop out. A runtime pays for every operator,
// and is slow to set columns side by side, so the saved graph instead treats like columns as the rows of one matrix.
import { groupBy } from "@islet/numeric";
import { rewrite } from "../tensor/rewrite.ts";
import { concat, gather, integers, reshape, transpose } from "../tensor/shape.ts";
import { ANY, constant, literalOf, operator, type Tensor } from "../tensor/tensor.ts";

const ELEMENTWISE = new Set(
  "Add Sub Mul Div Min Max Log Cast IsNaN Equal Less Where Sigmoid Sqrt".split(" "),
);

const isColumn = ({ shape }: Tensor): boolean => shape.length === 2 && shape[0] === ANY && shape[1] === 1;
const isScalar = ({ node, shape }: Tensor): boolean => node.op === "Constant" && shape.length === 0;

/** Columns with the same one can share an operator. It is empty for a column that no element-wise operator made. */
function signatureOf({ node: { op, inputs }, type }: Tensor): string {
  if (!ELEMENTWISE.has(op) || !inputs.every((x) => isColumn(x) || isScalar(x))) return "";
  return `${op} ${type} ${inputs.map((x) => x.type + x.shape.length)}`;
}

/** Deeper than this, as in MICE's chains, columns depend on one another and sharing gains nothing. */
const MOST_DEPTH = 24;

export function stackColumns(outputs: readonly Tensor[]): Tensor[] {
  /** Where each column already lies. */
  const places = new Map<Tensor, { matrix: Tensor; row: number }>();

  function compute(columns: readonly Tensor[], depth: number): Tensor {
    const [first] = columns;
    const shape = [columns.length, ANY];
    if (columns.length === 1 || depth > MOST_DEPTH || signatureOf(first) === "") {
      return reshape(operator("Concat", columns, first, { axis: 0 }), shape);
    }
    const operands = first.node.inputs.map((operand, at) => {
      const all = columns.map(({ node }) => node.inputs[at]);
      if (!isScalar(operand)) return rowsOf(all, depth + 1);
      const values = all.map(({ node }) => literalOf(node).values[0]);
      return values.every((value) => Object.is(value, values[0]))
        ? operand
        : constant(values, [values.length, 1], operand.type);
    });
    return operator(first.node.op, operands, { type: first.type, shape }, first.node.attributes);
  }

  /** [columns, N]. */
  function rowsOf(columns: readonly Tensor[], depth: number): Tensor {
    for (const alike of groupBy(new Set(columns.filter((x) => !places.has(x))), signatureOf).values()) {
      const matrix = compute(alike, depth);
      for (const [row, x] of alike.entries()) places.set(x, { matrix, row });
    }
    const wanted = columns.map((x, at) => ({ at, ...(places.get(x) as { matrix: Tensor; row: number }) }));
    const parts = [...groupBy(wanted, ({ matrix }) => matrix).values()];
    const joined = concat(
      parts.map((part) =>
        pick(
          part[0].matrix,
          part.map(({ row }) => row),
        ),
      ),
      0,
    );
    const order: number[] = [];
    for (const [position, { at }] of parts.flat().entries()) order[at] = position;
    return pick(joined, order);
  }

  // The members of an ensemble ask for the same rows again and again.
  const picked = new Map<Tensor, Map<string, Tensor>>();
  function pick(matrix: Tensor, rows: readonly number[]): Tensor {
    if (rows.length === matrix.shape[0] && rows.every((row, at) => row === at)) return matrix;
    const known = picked.get(matrix) ?? new Map<string, Tensor>();
    const result = known.get(`${rows}`) ?? gather(matrix, integers(rows));
    picked.set(matrix, known.set(`${rows}`, result));
    return result;
  }

  return rewrite(outputs, ({ op, attributes }, inputs) => {
    if (op === "Concat" && attributes.axis === 1 && inputs.every(isColumn))
      return [transpose(rowsOf(inputs, 0))];
    // A second transpose undoes that one.
    return op === "Transpose" && `${attributes.perm}` === "1,0" ? [transpose(inputs[0])] : undefined;
  });
}
