import type { Suite } from "../contest.ts";
import { modelContests, sklearn } from "../models.ts";

const [DEPTHS, LEAVES] = [
  [2, 4, 8],
  [5, 20, 50],
];

export const suite: Suite = {
  title: "Tuning",
  method:
    "A grid of 9 trees on 3 inner folds, and the refit of the best. The genetic and swarm searches score candidates by the same code.",
  contests: modelContests([
    {
      name: "tuned",
      unscaled: true,
      on: () => ({
        spec: {
          kind: "tuned",
          learner: "tree",
          space: { depth: { choices: DEPTHS }, leastLeafRows: { choices: LEAVES } },
        },
        peers: {
          "scikit-learn": sklearn("model_selection.GridSearchCV", {
            estimator: sklearn("tree.DecisionTreeClassifier"),
            ...{
              param_grid: { max_depth: DEPTHS, min_samples_leaf: LEAVES },
              cv: 3,
              scoring: "neg_log_loss",
            },
          }),
        },
      }),
    },
  ]).filter(({ task }) => task.endsWith("fit")),
};
