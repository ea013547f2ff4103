import {
  childContext,
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  fitLearner,
  predictRisks,
  riskGraph,
  specOption,
} from "@islet/core";
import { add, mul } from "@islet/core/tensor";
import { sumOf } from "@islet/numeric";
import { z } from "zod";

interface MeanState {
  readonly members: readonly FittedLearner[];
  readonly weights: readonly number[];
}

export const meanIncidence = defineLearner({
  kind: "mean-incidence",
  module: import.meta.url,
  monotone: true,
  summary: "A weighted mean of the risks of several learners of follow-up",
  options: z.object({
    members: z
      .array(z.strictObject({ learner: specOption("learner"), weight: z.number().positive() }))
      .min(1)
      .describe("Each has a learner and a weight"),
  }),
  takes: "anything",
  outcomes: ["event"],
  seconds: ({ members }, size) => sumOf(members.map(({ learner }) => expectedSeconds(learner, size))),

  async fit({ members }, data, context): Promise<MeanState> {
    const fits: FittedLearner[] = [];
    for (const [at, { learner }] of members.entries())
      fits.push(await fitLearner(learner, data, childContext(context, "member", at)));
    const weights = members.map(({ weight }) => weight);
    return { members: fits, weights: weights.map((weight) => weight / sumOf(weights)) };
  },
  children: ({ members }) => members,
  async predict({ members, weights }, table) {
    const risks = await Promise.all(members.map((member) => predictRisks(member, table)));
    const meanAt = (at: number): number =>
      risks.reduce((total, ofMember, member) => total + weights[member] * ofMember[at], 0);
    return risks[0].map((_, at) => Math.min(1, meanAt(at)));
  },
  toGraph: ({ members, weights }, table) =>
    members.map((member, at) => mul(riskGraph(member, table, "float64"), weights[at])).reduce(add),
});
