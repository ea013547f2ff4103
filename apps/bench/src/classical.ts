// Each classical learner beside its peers, with equal settings. Several suites use them.
import { mlJs } from "./javascript-peers.ts";
import { type Entry, entry, type Python, pipelineOf, sklearn } from "./models.ts";

const platt = (estimator: Python): Python =>
  sklearn("calibration.CalibratedClassifierCV", { estimator, ensemble: false });
const forest = { trees: 100, leastLeafRows: 1 };

export const CLASSICAL = {
  logistic: entry(
    "logistic, C = 1",
    { kind: "logistic", strength: 1 },
    sklearn("linear_model.LogisticRegression"),
    { mlJs: mlJs.logistic },
  ),
  chosen: entry(
    "logistic, C chosen",
    { kind: "logistic" },
    sklearn("linear_model.LogisticRegressionCV", { Cs: 15, scoring: "neg_log_loss" }),
  ),
  lasso: entry(
    "logistic, lasso",
    { kind: "logistic", penalty: "lasso", strength: 1 },
    sklearn("linear_model.LogisticRegression", { l1_ratio: 1, solver: "liblinear" }),
  ),
  splines: entry(
    "spline-logistic",
    { kind: "spline-logistic", strength: 1 },
    pipelineOf({ class: "steps.Splines" }, sklearn("linear_model.LogisticRegression")),
  ),
  sgd: entry(
    "sgd",
    { kind: "sgd", epochs: 20 },
    sklearn("linear_model.SGDClassifier", {
      loss: "log_loss",
      learning_rate: "constant",
      eta0: 0.01,
      max_iter: 20,
      tol: null,
    }),
  ),
  naiveBayes: entry("naive-bayes", { kind: "naive-bayes" }, sklearn("naive_bayes.GaussianNB"), {
    mlJs: mlJs.naiveBayes,
  }),
  knn: entry("knn", { kind: "knn" }, sklearn("neighbors.KNeighborsClassifier", { n_neighbors: 15 }), {
    lazy: true,
    mlJs: mlJs.knn,
  }),
  svm: entry("svm", { kind: "svm" }, sklearn("svm.SVC", { probability: true }), { skips: ["large"] }),
  linearSvm: entry("svm, linear", { kind: "svm", kernel: "linear" }, platt(sklearn("svm.LinearSVC"))),
  pnn: entry(
    "pnn",
    { kind: "pnn", sigma: 3 },
    { class: "classical.Pnn", sigma: 3 },
    { lazy: true, skips: ["large"] },
  ),
  elm: entry(
    "elm",
    { kind: "elm" },
    pipelineOf(
      { class: "classical.RandomLayer", units: 100 },
      platt(sklearn("linear_model.RidgeClassifier", { alpha: 3 })),
    ),
  ),
  tree: entry(
    "tree",
    { kind: "tree", depth: 8, leastLeafRows: 5 },
    sklearn("tree.DecisionTreeClassifier", { max_depth: 8, min_samples_leaf: 5 }),
    { unscaled: true, mlJs: mlJs.tree },
  ),
  forest: entry(
    "random-forest",
    { kind: "random-forest", ...forest },
    sklearn("ensemble.RandomForestClassifier"),
    { unscaled: true, mlJs: mlJs.forest },
  ),
  extraTrees: entry(
    "extra-trees",
    { kind: "extra-trees", ...forest },
    sklearn("ensemble.ExtraTreesClassifier"),
    { unscaled: true },
  ),
  boosting: {
    name: "gradient-boosting",
    unscaled: true,
    unfilled: true,
    on: () => ({
      spec: {
        kind: "gradient-boosting",
        trees: 100,
        learningRate: 0.1,
        leaves: 31,
        ridge: 0,
        earlyStopping: false,
      },
      peers: {
        LightGBM: { class: "lightgbm.LGBMClassifier", n_jobs: 1, verbose: -1 },
        "scikit-learn": sklearn("ensemble.HistGradientBoostingClassifier", { early_stopping: false }),
      },
    }),
  },
} satisfies Record<string, Entry>;

const members = (["logistic", "naiveBayes", "tree"] as const).map((name) => ({
  name,
  ...CLASSICAL[name].on("small"),
}));

/** Three of them as the members of an ensemble: Islet's specs, and scikit-learn's named estimators. */
export const MEMBERS = {
  specs: members.map(({ spec }) => spec),
  named: members.map(({ name, peers }) => [name, peers["scikit-learn"]] as const),
};
