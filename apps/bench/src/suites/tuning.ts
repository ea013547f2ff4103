import type { Suite } from "../contest.ts";
import { entry, modelContests, sklearn } from "../models.ts";

const DEPTHS = [2, 4, 8];
const LEAVES = [5, 20, 50];
const space = { depth: { choices: DEPTHS }, leastLeafRows: { choices: LEAVES } };
const search = sklearn("model_selection.GridSearchCV", {
  estimator: sklearn("tree.DecisionTreeClassifier"),
  param_grid: { max_depth: DEPTHS, min_samples_leaf: LEAVES },
  cv: 3,
  scoring: "neg_log_loss",
});
const tuned = entry("tuned", { kind: "tuned", learner: "tree", space }, search, { unscaled: true });

export const suite: Suite = {
  title: "Tuning",
  method:
    "A grid of 9 trees on 3 inner folds, and the refit of the best. The genetic and swarm searches score candidates by the same code.",
  contests: modelContests([tuned]).filter(({ task }) => task.endsWith("fit")),
};
