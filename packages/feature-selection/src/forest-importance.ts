import { type Dataset, numbersOf } from "@islet/core";
import { type ForestRules, floatsOf, growForest, NODE_WORDS, type Tree } from "@islet/learners";
import { childSeed, createRandom, indicesWhere, momentsOf, shuffle } from "@islet/numeric";
import { packRowMajor } from "@islet/numeric/kernels";

/**
 * Adds to `rises`, for each feature, how much one tree's squared error on `rows` rises when that feature
 * comes from the row's partner instead. Only the features on a row's path can change its leaf.
 */
function addRises(
  tree: Tree,
  matrix: Float32Array,
  featureOf: Int32Array,
  data: Dataset,
  rows: Int32Array,
  partners: Int32Array,
  rises: Float64Array,
): void {
  const floats = floatsOf(tree);
  const width = featureOf.length;
  const lastSeenIn = new Int32Array(rises.length).fill(-1);
  const childOf = (node: number, value: number): number =>
    (tree[node + 2] + (Number.isNaN(value) ? 1 - tree[node + 3] : Number(value > floats[node + 1]))) *
    NODE_WORDS;

  for (let at = 0; at < rows.length; at++) {
    const start = rows[at] * width;
    const other = partners[at] * width;
    const label = data.labels[rows[at]];
    let leaf = 0;
    while (tree[leaf] >= 0) leaf = childOf(leaf, matrix[start + tree[leaf]]);
    const error = (floats[leaf + 1] - label) ** 2;

    for (let node = 0; node !== leaf; ) {
      const column = tree[node];
      const feature = featureOf[column];
      const next = childOf(node, matrix[start + column]);
      let astray = childOf(node, matrix[other + column]);
      node = next;
      if (astray === next || lastSeenIn[feature] === at) continue;
      lastSeenIn[feature] = at;
      while (tree[astray] >= 0)
        astray = childOf(
          astray,
          matrix[(featureOf[tree[astray]] === feature ? other : start) + tree[astray]],
        );
      rises[feature] += (data.weights[rows[at]] * ((floats[astray + 1] - label) ** 2 - error)) / rows.length;
    }
  }
}

/**
 * Each feature's out-of-bag permutation importance in a new forest, over its standard error. Unlike
 * impurity, it does not favour columns with many values. `featureOf` numbers each column's feature.
 */
export function forestImportance(
  data: Dataset,
  featureOf: Int32Array,
  features: number,
  rules: ForestRules,
  seed: number,
): number[] {
  const matrix = packRowMajor(numbersOf(data.table));
  const random = createRandom(childSeed(seed, "partners"));
  const perTree: Float64Array[] = [];
  growForest(data, rules, seed, (tree, draws) => {
    const outOfBag = indicesWhere(draws.length, (row) => draws[row] === 0);
    const rises = new Float64Array(features);
    addRises(tree, matrix, featureOf, data, outOfBag, shuffle(outOfBag.slice(), random), rises);
    perTree.push(rises);
  });
  return Array.from({ length: features }, (_, feature) => {
    const { mean, variance } = momentsOf(new Float32Array(perTree.map((rises) => rises[feature])));
    return variance > 0 ? mean / Math.sqrt(variance / perTree.length) : Math.sign(mean) * perTree.length;
  });
}
