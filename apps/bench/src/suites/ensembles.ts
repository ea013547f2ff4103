import type { LearnerSpec } from "@islet/core";
import { MEMBERS } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { entry, modelContests, type Python, sklearn } from "../models.ts";

const tree = (depth: number): LearnerSpec => ({ kind: "tree", depth, leastLeafRows: 5 });
const peerTree = (depth: number): Python =>
  sklearn("tree.DecisionTreeClassifier", { max_depth: depth, min_samples_leaf: 5 });
const { specs, named } = MEMBERS;
const stack = (passthrough: boolean): Python =>
  sklearn("ensemble.StackingClassifier", { estimators: named, final_estimator: named[0][1], passthrough });

const PAIRS: [spec: LearnerSpec, peer: Python, unscaled?: true][] = [
  [
    { kind: "bagging", learner: tree(8), members: 20 },
    sklearn("ensemble.BaggingClassifier", { estimator: peerTree(8), n_estimators: 20 }),
    true,
  ],
  [{ kind: "adaboost" }, sklearn("ensemble.AdaBoostClassifier"), true],
  [
    { kind: "boosting", learner: tree(2) },
    sklearn("ensemble.AdaBoostClassifier", { estimator: peerTree(2) }),
    true,
  ],
  [
    { kind: "voting", members: specs },
    sklearn("ensemble.VotingClassifier", { estimators: named, voting: "soft" }),
  ],
  [{ kind: "stacking", members: specs, stacker: specs[0] }, stack(false)],
  [{ kind: "cascading", layers: [specs, [specs[0]]] }, stack(true)],
  [
    { kind: "calibrated", learner: specs[1] },
    sklearn("calibration.CalibratedClassifierCV", { estimator: named[1][1], ensemble: false }),
  ],
];

export const suite: Suite = {
  title: "Ensembles",
  method:
    "`bagging` has 20 trees of depth 8, and `adaboost` and `boosting` 50 of depth 1 and 2. `voting`, `stacking` and `cascading` join " +
    "a logistic model, naive Bayes and a tree. `calibrated` is Platt's curve on naive Bayes.",
  contests: modelContests(PAIRS.map(([spec, peer, unscaled]) => entry(spec.kind, spec, peer, { unscaled }))),
};
