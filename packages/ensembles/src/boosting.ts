// Equation 2 of "Cascading and Ensemble Techniques in Deep Learning", with AdaBoost's weights (SAMME).

import {
  childContext,
  defineComposite,
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  fitLearner,
  predictRisks,
  specOption,
} from "@islet/core";
import { mul, sigmoid, sub } from "@islet/core/tensor";
import { tree } from "@islet/learners";
import { logistic, logOdds, math, sumOf } from "@islet/numeric";
import { z } from "zod";
import { type Committee, committee } from "./members.ts";

const rounds = {
  members: z.int().min(1).default(50).describe("The most rounds"),
  learningRate: z
    .number()
    .positive()
    .max(2)
    .default(1)
    .describe("The share of each member's say that counts"),
};
const space = {
  members: { choices: [20, 50, 150] },
  learningRate: { type: "log", low: 0.05, high: 1 },
} as const;

/** scikit-learn's scale from the weighted share of votes to log odds. It ranks well, but wants recalibrating. */
const VOTE_SCALE = 4;

export const boosting = defineLearner({
  kind: "boosting",
  sklearn: { learner: "estimator", members: "n_estimators", learningRate: "learning_rate" },
  module: import.meta.url,
  summary: "A weighted vote of one learner's fits, each weighting the rows that the last got wrong",
  options: z.object({
    learner: specOption("learner").prefault({ kind: "tree", depth: 2 }).describe("The learner to boost"),
    ...rounds,
  }),
  space,
  takes: "anything",
  seconds: ({ learner, members }, size) => members * expectedSeconds(learner, size),

  async fit({ learner, members: most, learningRate }, data, context): Promise<Committee> {
    const { labels, table } = data;
    const total = sumOf(data.weights);
    const members: FittedLearner[] = [];
    const says: number[] = [];
    for (let { weights } = data; members.length < most; ) {
      const round = childContext(context, "member", members.length);
      const fitted = await fitLearner(learner, { ...data, weights }, round);
      const risks = await predictRisks(fitted, table);
      const isWrong = (row: number): number => labels[row] ^ Number(risks[row] > 0.5);
      let error = 0;
      for (let row = 0; row < labels.length; row++) error += (weights[row] * isWrong(row)) / total;
      // A member that is no better than a coin adds nothing, and a perfect one leaves nothing to learn.
      const useless = error >= 0.5 - 1e-12;
      if (useless && members.length > 0) break;
      members.push(fitted);
      says.push(useless || error === 0 ? 1 : learningRate * logOdds(1 - error));
      if (useless || error === 0) break;

      const boost = math.exp(says[says.length - 1]);
      const factors = [1, boost].map((factor) => factor / (1 - error + error * boost));
      weights = weights.slice();
      for (let row = 0; row < labels.length; row++) weights[row] *= factors[isWrong(row)];
    }
    return { members, weights: says.map((say) => say / sumOf(says)), hard: true };
  },
  children: committee.children,
  predict: async (state, table) =>
    (await committee.predict(state, table)).map((share) => logistic((share - 0.5) * VOTE_SCALE)),
  toGraph: (state, table) => sigmoid(mul(sub(committee.toGraph(state, table), 0.5), VOTE_SCALE)),
});

export const adaboost = defineComposite({
  kind: "adaboost",
  sklearn: { members: "n_estimators", learningRate: "learning_rate", depth: "max_depth" },
  module: import.meta.url,
  summary: "Boosting of one-question trees",
  options: z.object({ ...rounds, depth: z.int().min(1).default(1).describe("The depth of each tree") }),
  space,
  expand: ({ depth, ...settings }) => boosting({ ...settings, learner: tree({ depth, leastLeafRows: 1 }) }),
});
