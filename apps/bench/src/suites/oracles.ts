import { membersOf } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { modelContests } from "../models.ts";

const { specs, named } = membersOf("logistic", "naiveBayes", "tree");
const oracle = { class: "classical.Oracle", members: named.map(([, peer]) => peer) };

export const suite: Suite = {
  title: "Oracles",
  method:
    "Each joins a logistic model, naive Bayes and a tree, with 4 inner folds and 15 steps for the sigmas. No library has one, so the " +
    "peer is written on scikit-learn and float32 matrix products. The oracles refuse the large table.",
  contests: modelContests([
    {
      name: "grnn-oracle",
      skips: ["large"],
      on: () => ({ spec: { kind: "grnn-oracle", members: specs }, peers: { "scikit-learn": oracle } }),
    },
    {
      name: "r-grnn-oracle",
      skips: ["large"],
      on: () => ({
        spec: { kind: "r-grnn-oracle", members: specs, partners: [specs[0]] },
        peers: { "scikit-learn": { ...oracle, members: [oracle, named[0][1]] } },
      }),
    },
  ]),
};
