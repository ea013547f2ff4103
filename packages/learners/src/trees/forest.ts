import { type GraphTable, matrixOf, range } from "@islet/core";
import { ANY, cast, type Literal, operator, type Tensor } from "@islet/core/tensor";

/**
 * A tree is an Int32Array with these words for each node, the root first: its column, or -1 for a leaf; the
 * float32 bits of its threshold, or of a leaf's value; its left child, which the right one follows; and
 * whether a gap goes left. A value at or below the threshold goes left.
 */
export const NODE_WORDS = 4;
export type Tree = Int32Array;

export function floatsOf(tree: Tree): Float32Array {
  return new Float32Array(tree.buffer, tree.byteOffset, tree.length);
}

/** Adds the tree's value for each of `rows` to that row's total. */
export function addTreeValues(
  tree: Tree,
  columns: readonly Float32Array[],
  rows: Int32Array,
  totals: Float64Array | Float32Array,
): void {
  const floats = floatsOf(tree);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let node = 0;
    for (let column = tree[0]; column >= 0; column = tree[node]) {
      const value = columns[column][row];
      const side = Number.isNaN(value) ? 1 - tree[node + 3] : Number(value > floats[node + 1]);
      node = (tree[node + 2] + side) * NODE_WORDS;
    }
    totals[row] += floats[node + 1];
  }
}

export function sumOfTrees(
  trees: readonly Tree[],
  columns: readonly Float32Array[],
  count: number,
): Float64Array {
  const totals = new Float64Array(count);
  const rows = range(count);
  for (const tree of trees) addTreeValues(tree, columns, rows, totals);
  return totals;
}

/** The columns that some node reads, in order. */
export function columnsUsed(trees: readonly Tree[]): number[] {
  const used = new Set<number>();
  for (const tree of trees) for (let node = 0; node < tree.length; node += NODE_WORDS) used.add(tree[node]);
  used.delete(-1);
  return [...used].sort((a, b) => a - b);
}

/** The sum of the trees' values, [N, 1], as one ONNX TreeEnsemble. */
export function treesGraph(trees: readonly Tree[], { columns, zeros }: GraphTable): Tensor {
  const used = columnsUsed(trees);
  const position = new Map(used.map((column, at) => [column, at]));
  const [roots, features, thresholds, gapsLeft, weights] = Array.from({ length: 5 }, (): number[] => []);
  const sides = [0, 1].map(() => ({ ids: [] as number[], isLeaf: [] as number[] }));

  for (const given of trees) {
    // ONNX has no tree that is only a leaf, so that one gets a root with the leaf on both sides.
    const tree = given[0] >= 0 ? given : Int32Array.of(used[0] ?? 0, 0, 1, 0, ...given, ...given);
    const floats = floatsOf(tree);
    roots.push(features.length);
    // Branches and leaves are numbered apart.
    const ids = range(tree.length / NODE_WORDS).map((node) => {
      const at = node * NODE_WORDS;
      if (tree[at] < 0) return weights.push(floats[at + 1]) - 1;
      thresholds.push(floats[at + 1]);
      gapsLeft.push(tree[at + 3]);
      return features.push(position.get(tree[at]) ?? 0) - 1;
    });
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
  const total = operator(
    "ai.onnx.ml:TreeEnsemble",
    [x],
    { type: "float32", shape: [ANY, 1] },
    {
      n_targets: 1,
      tree_roots: roots,
      nodes_featureids: features,
      // Mode 0 is "at or below".
      nodes_modes: vector("uint8", new Uint8Array(features.length)),
      nodes_splits: vector("float32", thresholds),
      nodes_missing_value_tracks_true: gapsLeft,
      nodes_truenodeids: sides[0].ids,
      nodes_trueleafs: sides[0].isLeaf,
      nodes_falsenodeids: sides[1].ids,
      nodes_falseleafs: sides[1].isLeaf,
      leaf_targetids: weights.map(() => 0),
      leaf_weights: vector("float32", weights),
    },
  );
  return cast(total, "float64");
}
