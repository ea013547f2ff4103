import { MEMBERS } from "../classical.ts";
import type { Suite } from "../contest.ts";
import { entry, modelContests } from "../models.ts";

const { specs, named } = MEMBERS;
const oracle = { class: "classical.Oracle", members: named.map(([, peer]) => peer) };

const PAIRS = [
  [{ kind: "grnn-oracle", members: specs }, oracle],
  [
    { kind: "r-grnn-oracle", members: specs, partners: [specs[0]] },
    { ...oracle, members: [oracle, named[0][1]] },
  ],
] as const;

export const suite: Suite = {
  title: "Oracles",
  method:
    "Each joins a logistic model, naive Bayes and a tree, with 4 inner folds and 15 steps for the sigmas. No library has one, so the " +
    "peer is written on scikit-learn and float32 matrix products. The oracles refuse the large table.",
  contests: modelContests(PAIRS.map(([spec, peer]) => entry(spec.kind, spec, peer, { skips: ["large"] }))),
};
