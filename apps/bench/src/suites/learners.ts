import { auc, type FittedLearner, fitLearner, type LearnerSpec, predictRisks } from "@islet/core";
import type { Contest, Suite } from "../contest.ts";
import type { PeerInputs } from "../peer.ts";
import { learningTask, type Task } from "../tables.ts";

type Peer = readonly [name: string, peer: string, inputs: PeerInputs];

interface Entry {
  readonly task?: string;
  readonly spec: LearnerSpec;
  readonly peers: readonly Peer[];
  /** Whether prediction is timed too. */
  readonly lazy?: true;
  /** Whether one side cannot finish the large table. */
  readonly smallOnly?: true;
}

function sklearn(name: string, settings: object = {}): Peer {
  return ["scikit-learn", "learners.estimator", { name: `sklearn.${name}`, settings }];
}

const forest = { trees: 100, leastLeafRows: 1 };
const ENTRIES: readonly Entry[] = [
  {
    task: "logistic, C = 1",
    spec: { kind: "logistic", strength: 1 },
    peers: [sklearn("linear_model.LogisticRegression")],
  },
  {
    task: "logistic, C chosen",
    spec: { kind: "logistic" },
    peers: [sklearn("linear_model.LogisticRegressionCV", { Cs: 15, scoring: "neg_log_loss" })],
  },
  {
    task: "logistic, lasso",
    spec: { kind: "logistic", penalty: "lasso", strength: 1 },
    peers: [sklearn("linear_model.LogisticRegression", { l1_ratio: 1, solver: "liblinear" })],
  },
  {
    spec: { kind: "sgd", epochs: 20 },
    peers: [
      sklearn("linear_model.SGDClassifier", {
        loss: "log_loss",
        learning_rate: "constant",
        eta0: 0.01,
        max_iter: 20,
        tol: null,
      }),
    ],
  },
  { spec: { kind: "naive-bayes" }, peers: [sklearn("naive_bayes.GaussianNB")] },
  {
    spec: { kind: "knn" },
    peers: [sklearn("neighbors.KNeighborsClassifier", { n_neighbors: 15 })],
    lazy: true,
  },
  { spec: { kind: "svm" }, peers: [sklearn("svm.SVC", { probability: true })], smallOnly: true },
  {
    task: "svm, linear",
    spec: { kind: "svm", kernel: "linear" },
    peers: [["scikit-learn", "learners.linear_svm", {}]],
  },
  {
    spec: { kind: "pnn", sigma: 1.5 },
    peers: [["scikit-learn", "learners.pnn", { sigma: 1.5 }]],
    lazy: true,
    smallOnly: true,
  },
  { spec: { kind: "elm" }, peers: [["scikit-learn", "learners.elm", { units: 100, ridge: 3 }]] },
  {
    spec: { kind: "tree", depth: 8, leastLeafRows: 5 },
    peers: [sklearn("tree.DecisionTreeClassifier", { max_depth: 8, min_samples_leaf: 5 })],
  },
  { spec: { kind: "random-forest", ...forest }, peers: [sklearn("ensemble.RandomForestClassifier")] },
  { spec: { kind: "extra-trees", ...forest }, peers: [sklearn("ensemble.ExtraTreesClassifier")] },
  {
    spec: {
      kind: "gradient-boosting",
      trees: 100,
      learningRate: 0.1,
      leaves: 31,
      ridge: 0,
      earlyStopping: false,
    },
    peers: [
      [
        "LightGBM",
        "learners.estimator",
        { name: "lightgbm.LGBMClassifier", settings: { n_jobs: 1, verbose: -1 } },
      ],
      sklearn("ensemble.HistGradientBoostingClassifier", { early_stopping: false }),
    ],
  },
  { spec: { kind: "adaboost" }, peers: [sklearn("ensemble.AdaBoostClassifier")] },
  {
    spec: { kind: "mlp", epochs: 20, batchSize: 200, earlyStopping: false },
    peers: [sklearn("neural_network.MLPClassifier", { max_iter: 20, n_iter_no_change: 20, alpha: 0 })],
  },
];

function contestOf(
  { spec, task = spec.kind, peers, lazy }: Entry,
  { label, training, testing, inputs, aucOf }: Task,
): Contest<FittedLearner | Float64Array> {
  return {
    task,
    table: label,
    async work() {
      // A new table each time, or trees would reuse the last run's bins.
      const fitted = await fitLearner(spec, { ...training, table: { ...training.table } });
      return lazy ? predictRisks(fitted, testing.table) : fitted;
    },
    score: (result) => (result instanceof Float64Array ? auc(testing.labels, result) : aucOf(result)),
    rivals: peers.map(([name, peer, own]) => ({
      name,
      peer,
      inputs: { ...inputs, ...own, lazy: peer.endsWith("estimator") ? lazy : undefined },
    })),
  };
}

export const learners: Suite = {
  title: "Classical learners",
  method:
    "One fit with equal settings; for `knn` and `pnn`, which learn nothing, the fit and the held-out predictions. Forests have " +
    "100 full trees, boosting 100 trees of 31 leaves, and `mlp` 100 units, batches of 200 and 20 epochs. `svm` and `elm` include " +
    "Platt's curve on 5 folds. Where Islet chooses a penalty or a curve on the large table, it uses one of those folds. " +
    "Quality is the held-out AUC.",
  async *contests() {
    const tasks = await Promise.all(
      (["liver.csv", "debrecen.csv", "framingham.csv", "brfss2015.csv.gz"] as const).map(learningTask),
    );
    for (const entry of ENTRIES)
      for (const task of tasks.slice(0, entry.smallOnly ? -1 : undefined)) yield contestOf(entry, task);
  },
};
