import { membersOf } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { type Entry, modelContests, type Pairing, type Python, sklearn } from "../models.ts";

const tree = (depth: number): [Pairing["spec"], Python] => [
  { kind: "tree", depth, leastLeafRows: 5 },
  sklearn("tree.DecisionTreeClassifier", { max_depth: depth, min_samples_leaf: 5 }),
];
const [[deep, deepPeer], [shallow, shallowPeer]] = [tree(8), tree(2)];
const { specs, named } = membersOf("logistic", "naiveBayes", "tree");
const stack = (passthrough: boolean): Python =>
  sklearn("ensemble.StackingClassifier", { estimators: named, final_estimator: named[0][1], passthrough });

const PAIRS: Record<string, [Pairing["spec"], Python, Entry["unscaled"]?]> = {
  bagging: [
    { kind: "bagging", learner: deep, members: 20 },
    sklearn("ensemble.BaggingClassifier", { estimator: deepPeer, n_estimators: 20 }),
    true,
  ],
  adaboost: [{ kind: "adaboost" }, sklearn("ensemble.AdaBoostClassifier"), true],
  boosting: [
    { kind: "boosting", learner: shallow },
    sklearn("ensemble.AdaBoostClassifier", { estimator: shallowPeer }),
    true,
  ],
  voting: [
    { kind: "voting", members: specs },
    sklearn("ensemble.VotingClassifier", { estimators: named, voting: "soft" }),
  ],
  stacking: [{ kind: "stacking", members: specs, stacker: specs[0] }, stack(false)],
  cascading: [{ kind: "cascading", layers: [specs, [specs[0]]] }, stack(true)],
  calibrated: [
    { kind: "calibrated", learner: specs[1] },
    sklearn("calibration.CalibratedClassifierCV", { estimator: named[1][1], ensemble: false }),
  ],
};

export const suite: Suite = {
  title: "Ensembles",
  method:
    "`bagging` has 20 trees of depth 8, and `adaboost` and `boosting` 50 of depth 1 and 2. `voting`, `stacking` and `cascading` join " +
    "a logistic model, naive Bayes and a tree. `calibrated` is Platt's curve on naive Bayes.",
  contests: modelContests(
    Object.entries(PAIRS).map(([name, [spec, peer, unscaled]]) => ({
      name,
      unscaled,
      on: () => ({ spec, peers: { "scikit-learn": peer } }),
    })),
  ),
};
