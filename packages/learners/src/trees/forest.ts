import { type GraphTable, matrixOf, numbersOf, type Table } from "@islet/core";
import { ANY, cast, type Literal, operator, type Tensor } from "@islet/core/tensor";
import { range } from "@islet/numeric";
import { packColumns } from "@islet/numeric/kernels";
import { NODE_WORDS } from "../kernels.generated.ts";
import { withKernels } from "../kernels.ts";

/**
 * A tree is an Int32Array with `NODE_WORDS` words for each node, the root first: its column, or -1 for a leaf; the
 * float32 bits of its threshold, or of a leaf's value; its left child, which the right one follows; and
 * whether a missing value goes left. A value at or below the threshold goes left.
 */
export type Tree = Int32Array;

export function floatsOf(tree: Tree): Float32Array {
  return new Float32Array(tree.buffer, tree.byteOffset, tree.length);
}

/** Adds a tree's value for each of `rows` to that row's total. */
export type AddTree = (tree: Tree, rows: Int32Array, totals: Float64Array | Float32Array) => void;

/** Lends a way to run a table's rows through trees of up to `leaves`, until `use` returns. */
export function withTreeWalker<Result>(
  table: Table,
  leaves: number,
  use: (addTree: AddTree) => Result,
): Result {
  const layout = {
    columns: [Float32Array, table.rows * table.columns.length, "uncleared"],
    tree: [Int32Array, 2 * leaves * NODE_WORDS, "uncleared"],
    rows: [Int32Array, table.rows, "uncleared"],
    values: [Float32Array, table.rows, "uncleared"],
  } as const;
  return withKernels(layout, ({ columns, tree, rows, values }, kernels) => {
    packColumns(numbersOf(table), table.rows, columns);
    return use((nodes, listed, totals) => {
      tree.set(nodes);
      rows.set(listed);
      kernels.walkTree({ tree, columns, tableRows: table.rows, rows, count: listed.length, values });
      for (let at = 0; at < listed.length; at++) totals[listed[at]] += values[at];
    });
  });
}

export function sumOfTrees(trees: readonly Tree[], table: Table): Float64Array {
  const totals = new Float64Array(table.rows);
  const rows = range(table.rows);
  const leaves = trees.reduce((most, { length }) => Math.max(most, length / NODE_WORDS), 1);
  withTreeWalker(table, leaves, (addTree) => {
    for (const tree of trees) addTree(tree, rows, totals);
  });
  return totals;
}

/** The columns that some node reads, in order. */
function columnsUsed(trees: readonly Tree[]): number[] {
  const used = new Set<number>();
  for (const tree of trees) for (let node = 0; node < tree.length; node += NODE_WORDS) used.add(tree[node]);
  used.delete(-1);
  return [...used].sort((a, b) => a - b);
}

/** The sum of the trees' values, [N, 1], as one ONNX TreeEnsemble. */
export function treesGraph(trees: readonly Tree[], { columns, zeros }: GraphTable): Tensor {
  const used = columnsUsed(trees);
  const position = new Int32Array(columns.length);
  for (const [at, column] of used.entries()) position[column] = at;
  const [roots, features, thresholds, missingLeft, weights] = Array.from({ length: 5 }, (): number[] => []);
  const sides = [0, 1].map((): Record<"ids" | "isLeaf", number[]> => ({ ids: [], isLeaf: [] }));

  for (const given of trees) {
    // ONNX has no tree that is only a leaf, so that one gets a root with the leaf on both sides.
    const tree = given[0] >= 0 ? given : Int32Array.of(used[0] ?? 0, 0, 1, 0, ...given, ...given);
    const floats = floatsOf(tree);
    roots.push(features.length);
    // Branches and leaves are numbered apart.
    const ids = new Int32Array(tree.length / NODE_WORDS);
    for (let at = 0; at < tree.length; at += NODE_WORDS) {
      ids[at / NODE_WORDS] =
        tree[at] < 0 ? weights.push(floats[at + 1]) - 1 : features.push(position[tree[at]]) - 1;
      if (tree[at] < 0) continue;
      thresholds.push(floats[at + 1]);
      missingLeft.push(tree[at + 3]);
    }
    for (let at = 0; at < tree.length; at += NODE_WORDS) {
      for (let side = 0; side < 2 && tree[at] >= 0; side++) {
        const child = tree[at + 2] + side;
        sides[side].ids.push(ids[child]);
        sides[side].isLeaf.push(Number(tree[child * NODE_WORDS] < 0));
      }
    }
  }

  const vector = (type: Literal["type"], values: ArrayLike<number>): { literal: Literal } => ({
    literal: { type, shape: [values.length], values },
  });
  const x = matrixOf(used.length > 0 ? used.map((column) => columns[column]) : [zeros], "float32");
  const attributes = {
    n_targets: 1,
    tree_roots: roots,
    nodes_featureids: features,
    // Mode 0 is "at or below".
    nodes_modes: vector("uint8", new Uint8Array(features.length)),
    nodes_splits: vector("float32", thresholds),
    nodes_missing_value_tracks_true: missingLeft,
    nodes_truenodeids: sides[0].ids,
    nodes_trueleafs: sides[0].isLeaf,
    nodes_falsenodeids: sides[1].ids,
    nodes_falseleafs: sides[1].isLeaf,
    leaf_targetids: weights.map(() => 0),
    leaf_weights: vector("float32", weights),
  };
  return cast(
    operator("ai.onnx.ml:TreeEnsemble", [x], { type: "float32", shape: [ANY, 1] }, attributes),
    "float64",
  );
}
