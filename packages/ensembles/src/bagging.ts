// Equation 1 of "Cascading and Ensemble Techniques in Deep Learning".

import { defineLearner, expectedSeconds, fitAll, renumberGroups, specOption } from "@islet/core";
import { childSeed, createRandom, randomBelow } from "@islet/numeric";
import { z } from "zod";
import { type Committee, committee, equalShares } from "./members.ts";

export const bagging = defineLearner({
  kind: "bagging",
  sklearn: { learner: "estimator", members: "n_estimators", rowShare: "max_samples" },
  module: import.meta.url,
  monotone: true,
  summary: "The mean of one learner's fits on bootstrap samples",
  options: z.object({
    learner: specOption("learner")
      .prefault({ kind: "tree", depth: null, leastLeafRows: 5 })
      .describe("The learner to repeat"),
    members: z.int().min(1).default(100).describe("Bootstrap samples"),
    rowShare: z
      .number()
      .positive()
      .max(1)
      .default(1)
      .describe("The size of a sample, as a share of the patients"),
  }),
  space: { rowShare: { type: "real", low: 0.2, high: 1 } },
  takes: "anything",
  seconds: ({ learner, members }, size) => members * expectedSeconds(learner, size),

  async fit({ learner, members, rowShare }, data, context): Promise<Committee> {
    const { ids, count } = renumberGroups(data.groups);
    const tasks = Array.from({ length: members }, (_, member) => {
      const seed = childSeed(context.seed, "member", member);
      const random = createRandom(childSeed(seed, "sample"));
      // Patients are drawn whole, and one drawn twice weighs twice, so there is no copy to cross a split.
      const draws = new Int32Array(count);
      for (let draw = 0; draw < rowShare * count; draw++) draws[randomBelow(random, count)]++;
      const weights = data.weights.map((weight, row) => weight * draws[ids[row]]);
      return { spec: learner, seed, data: { ...data, weights } };
    });
    return equalShares((await fitAll(tasks, context)).flatMap(({ fitted }) => fitted ?? []));
  },
  ...committee,
});
