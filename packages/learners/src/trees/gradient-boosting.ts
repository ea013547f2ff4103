import { type Dataset, defineLearner } from "@islet/core";
import { signsOf } from "@islet/core/fitting";
import { add, sigmoid } from "@islet/core/tensor";
import { createRandom, logistic, logOdds, prevalenceOf, range, summedLogitLoss, sumOf } from "@islet/numeric";
import { z } from "zod";
import { withTreeBuilder } from "./builder.ts";
import { type AddTree, sumOfTrees, type Tree, treesGraph, withTreeWalker } from "./forest.ts";

const options = z.object({
  trees: z.int().min(1).default(500).describe("The most trees"),
  learningRate: z.number().positive().max(1).default(0.05).describe("The share of each tree that is added"),
  leaves: z.int().min(2).max(4096).default(8).describe("The most leaves in a tree"),
  leastLeafRows: z.int().min(1).default(20).describe("The fewest rows in a leaf"),
  ridge: z.number().min(0).default(1).describe("The penalty on a leaf's value"),
  rowShare: z.number().positive().max(1).default(1).describe("The share of rows drawn for each tree"),
  columnShare: z.number().positive().max(1).default(1).describe("The share of columns tried at each node"),
  earlyStopping: z
    .boolean()
    .default(true)
    .describe("Hold out some training rows, and keep the trees that help them"),
  patience: z.int().min(1).default(30).describe("Trees without a better held-out loss before stopping"),
  validationShare: z
    .number()
    .positive()
    .max(0.5)
    .default(0.15)
    .describe("The share held out for early stopping"),
  refit: z
    .boolean()
    .default(true)
    .describe("After early stopping, grow that many trees again on all the rows"),
});
type Options = z.output<typeof options>;

export interface BoostingState {
  readonly intercept: number;
  readonly trees: readonly Tree[];
}

const LEAST_HESSIAN = 1e-3;

/** Newton boosting on the log loss. It ends early when `goesOn` returns false for a tree. */
function boost(
  settings: Options,
  data: Dataset,
  seed: number,
  goesOn?: (tree: Tree) => boolean,
): BoostingState {
  const { table } = data;
  const { leaves, leastLeafRows, ridge, rowShare, learningRate } = settings;
  const tries = Math.max(1, Math.round(settings.columnShare * table.columns.length));
  const newton = { ridge, leastHessian: LEAST_HESSIAN };
  const rules = { leaves, leastLeafRows, tries, newton, signs: signsOf(data) };
  const intercept = logOdds(prevalenceOf(data));

  return withTreeBuilder(table, rules, sumOf(data.weights), ({ unit, rows, floats, setGradients, grow }) => {
    const [logits, labels, weights] = floats;
    logits.fill(intercept);
    labels.set(data.labels);
    for (let row = 0; row < table.rows; row++) weights[row] = data.weights[row] * unit;
    const random = createRandom(seed);
    const all = range(table.rows);
    const left = new Int32Array(table.rows);

    /** Puts the drawn rows in `rows` and the others in `left`, and returns how many were drawn. */
    function drawRows(): number {
      rows.set(all);
      let count = 0;
      for (let row = 0; rowShare < 1 && row < all.length; row++) {
        rows[count] = left[row - count] = row;
        count += Number(random() < rowShare);
      }
      if (count === 0) rows.set(all);
      return count || all.length;
    }

    const trees: Tree[] = [];
    function growAll(addTree?: AddTree): void {
      while (trees.length < settings.trees) {
        setGradients();
        const count = drawRows();
        const tree = grow(count, random() * 2 ** 32, learningRate);
        addTree?.(tree, left.subarray(0, all.length - count), logits);
        trees.push(tree);
        if (goesOn?.(tree) === false) break;
      }
    }
    // Rows that a tree was not grown on must be walked through it.
    if (rowShare < 1) withTreeWalker(table, leaves, growAll);
    else growAll();
    return { intercept, trees };
  });
}

/** Boosts until the held-out loss has not fallen for a while, and keeps the trees up to its least. */
function boostUntilStale(
  settings: Options,
  training: Dataset,
  heldOut: Dataset,
  seed: number,
): BoostingState {
  const { table } = heldOut;
  const rows = range(table.rows);
  const logits = new Float64Array(table.rows).fill(logOdds(prevalenceOf(training)));
  let least = Infinity;
  let best = 0;
  let count = 0;
  const { intercept, trees } = withTreeWalker(table, settings.leaves, (addTree) =>
    boost(settings, training, seed, (tree) => {
      addTree(tree, rows, logits);
      count++;
      const loss = summedLogitLoss(heldOut, logits);
      if (loss < least) [least, best] = [loss, count];
      return count - best < settings.patience;
    }),
  );
  return { intercept, trees: trees.slice(0, best) };
}

export const gradientBoosting = defineLearner({
  kind: "gradient-boosting",
  sklearn: {
    trees: "max_iter",
    learningRate: "learning_rate",
    leaves: "max_leaf_nodes",
    leastLeafRows: "min_samples_leaf",
    ridge: "l2_regularization",
    rowShare: "subsample",
    columnShare: "max_features",
    earlyStopping: "early_stopping",
    patience: "n_iter_no_change",
    validationShare: "validation_fraction",
  },
  module: import.meta.url,
  monotone: true,
  summary: "Small trees, each fitted to the errors of those before",
  options,
  space: {
    learningRate: { type: "log", low: 0.02, high: 0.2 },
    leaves: { choices: [2, 4, 8, 31] },
    columnShare: { choices: [0.3, 1] },
  },
  takes: "numbers-with-gaps",
  countsRows: true,
  seconds: ({ trees }, { rows, columns }) => trees * (rows + 500) * columns * 3e-9,

  fit(settings, data, context, resampling): BoostingState {
    const { seed } = context;
    const split = settings.earlyStopping ? resampling.holdOut(settings.validationShare) : undefined;
    if (!split) {
      if (settings.earlyStopping)
        context.onNotice(
          "Too few patients have the rarer outcome for early stopping, so every tree was grown.",
        );
      return boost(settings, data, seed);
    }
    const stopped = boostUntilStale(settings, split.training, split.heldOut, seed);
    return settings.refit ? boost({ ...settings, trees: stopped.trees.length }, data, seed) : stopped;
  },

  predict: ({ intercept, trees }, table) =>
    sumOfTrees(trees, table).map((total) => logistic(intercept + total)),
  toGraph: ({ intercept, trees }, table) => sigmoid(add(treesGraph(trees, table), intercept)),
});
