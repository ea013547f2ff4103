// Trees whose leaves hold the share of positive rows, alone or averaged.

import { type Dataset, defineLearner, type GraphTable, type SpecHelper, type Table } from "@islet/core";
import { signsOf } from "@islet/core/fitting";
import { div, type Tensor } from "@islet/core/tensor";
import { areEqual, childSeed, countBelow, createRandom, randomBelow, sumOf } from "@islet/numeric";
import { z } from "zod";
import { type TreeRules, withTreeBuilder } from "./builder.ts";
import { sumOfTrees, type Tree, treesGraph } from "./forest.ts";

export interface ForestState {
  readonly trees: readonly Tree[];
}

export interface ForestRules extends TreeRules {
  readonly trees: number;
  readonly bootstrap: boolean;
}

function cumulativeSums(values: Float64Array): Float64Array {
  const sums = values.slice();
  for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
  return sums;
}

/** `onTree` hears of each tree, and how often each row was drawn for it. */
export function growForest(
  data: Dataset,
  rules: ForestRules,
  seed: number,
  onTree?: (tree: Tree, draws: Int32Array) => void,
): Tree[] {
  const { table, labels, weights } = data;
  // A bootstrap draws rows in proportion to their weights, since a pure leaf would ignore a weight.
  const cumulative = rules.bootstrap && !areEqual(weights) ? cumulativeSums(weights) : undefined;
  const totalWeight = rules.bootstrap ? table.rows : sumOf(weights);
  return withTreeBuilder(
    table,
    { ...rules, signs: signsOf(data) },
    totalWeight,
    ({ unit, sums, rows, grow }) => {
      const draws = new Int32Array(table.rows).fill(1);
      return Array.from({ length: rules.trees }, (_, index) => {
        const treeSeed = childSeed(seed, index);
        if (rules.bootstrap) {
          const random = createRandom(treeSeed);
          draws.fill(0);
          for (let draw = 0; draw < draws.length; draw++) {
            draws[
              cumulative
                ? countBelow(cumulative, random() * cumulative[draws.length - 1], true)
                : randomBelow(random, draws.length)
            ]++;
          }
        }
        let count = 0;
        for (let row = 0; row < draws.length; row++) {
          const weight = Math.ceil((rules.bootstrap ? draws[row] : weights[row]) * unit);
          sums[2 * row] = weight * labels[row];
          sums[2 * row + 1] = weight;
          rows[count] = row;
          count += Number(weight > 0);
        }
        const tree = grow(count, treeSeed);
        onTree?.(tree, draws);
        return tree;
      });
    },
  );
}

const averaged = {
  module: import.meta.url,
  takes: "numbers-with-gaps",
  countsRows: true,
  monotone: true,
  predict: ({ trees }: ForestState, table: Table): Float64Array =>
    sumOfTrees(trees, table).map((total) => total / trees.length),
  toGraph: ({ trees }: ForestState, table: GraphTable): Tensor => div(treesGraph(trees, table), trees.length),
} as const;

const depth = z.int().min(1).max(1000).nullable();
const DEPTH = "The most questions on a path; null for no limit";

export const tree = defineLearner({
  ...averaged,
  kind: "tree",
  sklearn: { depth: "max_depth", leastLeafRows: "min_samples_leaf" },
  summary: "One decision tree, split by Gini impurity",
  options: z.object({
    depth: depth.default(4).describe(DEPTH),
    leastLeafRows: z.int().min(1).default(10).describe("The fewest rows in a leaf"),
  }),
  space: { depth: { type: "integer", low: 2, high: 8 }, leastLeafRows: { choices: [5, 10, 20, 50] } },
  fit({ depth, leastLeafRows }, data, { seed }): ForestState {
    const rules = { depth, leastLeafRows, tries: data.table.columns.length, trees: 1, bootstrap: false };
    return { trees: growForest(data, rules, seed) };
  },
});

export const forestOptions = z.object({
  trees: z.int().min(1).default(300).describe("Trees to average"),
  depth: depth.default(null).describe(DEPTH),
  leastLeafRows: z
    .union([z.literal("auto"), z.int().min(1)])
    .default("auto")
    .describe("The fewest rows in a leaf; auto is one for each thousand rows of the table"),
  columnShare: z
    .union([z.literal("sqrt"), z.number().positive().max(1)])
    .default("sqrt")
    .describe("The share of columns tried at each node, or the square root of their number"),
});

export function forestRules(
  options: z.output<typeof forestOptions>,
  { rows, columns }: Table,
  randomCuts = false,
): ForestRules {
  const { trees, depth, leastLeafRows, columnShare } = options;
  const tries = columnShare === "sqrt" ? Math.sqrt(columns.length) : columnShare * columns.length;
  return {
    trees,
    depth,
    leastLeafRows: leastLeafRows === "auto" ? Math.ceil(rows / 1000) : leastLeafRows,
    tries: Math.max(1, Math.floor(tries)),
    randomCuts,
    bootstrap: !randomCuts,
  };
}

function defineForest(
  kind: string,
  summary: string,
  randomCuts: boolean,
): SpecHelper<"learner", typeof forestOptions> {
  return defineLearner({
    ...averaged,
    kind,
    summary,
    options: forestOptions,
    sklearn: {
      trees: "n_estimators",
      depth: "max_depth",
      leastLeafRows: "min_samples_leaf",
      columnShare: "max_features",
    },
    space: { leastLeafRows: { choices: [1, 3, 10, 30] }, columnShare: { type: "real", low: 0.1, high: 0.7 } },
    seconds: ({ trees }, { rows, columns }) => trees * rows * Math.sqrt(columns) * 5e-8,
    fit: (options, data, { seed }): ForestState => ({
      trees: growForest(data, forestRules(options, data.table, randomCuts), seed),
    }),
  });
}

export const randomForest = defineForest(
  "random-forest",
  "Deep trees on bootstrap samples and random columns, averaged",
  false,
);
export const extraTrees = defineForest("extra-trees", "Deep trees with random cuts, averaged", true);
