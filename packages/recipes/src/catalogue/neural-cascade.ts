// The networks of "Cascading and Ensemble Techniques in Deep Learning". Its two output logits are one here,
// which is the same model.
import { defineComposite } from "@islet/core";
import { cascading, stackingOptions, voting } from "@islet/ensembles";
import { hiddenOption, mlp, trainingOptionsWith } from "@islet/neural";
import { z } from "zod";

/** Tables 1 and 2. */
export const NETWORKS = {
  plain: { hidden: [50, 20, 10] },
  improved: {
    hidden: [100, 50, 20, 10],
    activation: ["relu", "leaky-relu", "relu", "relu"],
    batchNorm: true,
    dropout: 0.5,
  },
} satisfies Record<string, Parameters<typeof mlp>[0]>;

const ensembleOptions = z.object({
  members: z.int().min(1).default(100).describe("Networks"),
  network: z
    .enum(["improved", "plain"])
    .default("improved")
    .describe("With batch norm and dropout, or the smaller one without"),
  // Averaging and dropout already curb overfitting, so the members keep every row.
  ...trainingOptionsWith({ batchSize: 128, earlyStopping: false }),
});
const space = { learningRate: { type: "log", low: 1e-3, high: 1e-2 } } as const;

export const nnEnsemble = defineComposite({
  kind: "nn-ensemble",
  module: import.meta.url,
  summary: "The mean risk of 100 small networks",
  options: ensembleOptions,
  space,
  expand: ({ members, network, ...training }) =>
    voting({ members: Array(members).fill(mlp({ ...NETWORKS[network], ...training })) }),
});

export const nnCascade = defineComposite({
  kind: "nn-cascade",
  module: import.meta.url,
  summary: "100 small networks feed their risks to SuperNets, which are averaged",
  options: ensembleOptions.extend({
    superNets: z.int().min(1).default(3).describe("Networks in the second stage"),
    superHidden: hiddenOption([200, 100, 50, 25]),
    passColumns: z.boolean().default(true).describe("Give the SuperNets the columns too"),
    baseRisks: stackingOptions.shape.baseRisks,
    folds: stackingOptions.shape.folds,
  }),
  space,
  expand({ members, network, superNets, superHidden, passColumns, baseRisks, folds, ...training }) {
    // Out of fold, the networks are assigned among the folds and not refitted, at a fifth of the cost: each
    // of the SuperNets' inputs is then one network from every fold.
    const inputs = baseRisks === "in-sample" ? members : Math.ceil(members / folds);
    const first = Array(inputs).fill(mlp({ ...NETWORKS[network], ...training }));
    const second = Array(superNets).fill(
      mlp({
        hidden: superHidden,
        ...training,
        earlyStopping: baseRisks === "out-of-fold" || training.earlyStopping,
      }),
    );
    return cascading({ layers: [first, second], passColumns, baseRisks, folds, refit: false });
  },
});
