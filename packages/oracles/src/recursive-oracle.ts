// Bani-Hani's recursive GRNN oracle: an oracle is itself a member of another.
import "@islet/neural";
import { defineComposite, type LearnerSpec, specOption } from "@islet/core";
import { z } from "zod";
import { grnnOracle, oracleOptions, TUNED_SVM } from "./grnn-oracle.ts";

const PAPER_CANDIDATES = [TUNED_SVM, "naive-bayes", "random-forest", "mlp", "pnn", "knn"];
const { members, score, folds, iterations } = oracleOptions.shape;

export const rGrnnOracle = defineComposite({
  kind: "r-grnn-oracle",
  module: import.meta.url,
  summary: "An oracle that joins another oracle with further learners",
  options: z.object({
    members: members.describe("The innermost oracle's learners"),
    partners: z
      .array(specOption("learner"))
      .min(1)
      .prefault([TUNED_SVM])
      .describe("The learners beside each inner oracle"),
    depth: z.int().min(1).max(5).default(2).describe("Oracles, one inside the next"),
    choose: z
      .boolean()
      .default(false)
      .describe("Choose as many members and partners by score, from the candidates"),
    candidates: z
      .array(specOption("learner"))
      .min(1)
      .prefault(PAPER_CANDIDATES)
      .describe("What to choose from"),
    score,
    folds,
    iterations,
  }),
  space: { iterations: { choices: [0, 5, 15] } },
  expand({ members, partners, depth, choose, candidates, ...settings }) {
    /** An oracle of the inner one, if there is one, and these learners or as many chosen ones. */
    const around = (inner: LearnerSpec[], learners: LearnerSpec[]): LearnerSpec =>
      grnnOracle({
        ...settings,
        ...(choose
          ? { members: inner, candidates, keep: learners.length }
          : { members: [...inner, ...learners] }),
      });
    let oracle = around([], members);
    for (let level = 1; level < depth; level++) oracle = around([oracle], partners);
    return oracle;
  },
});
