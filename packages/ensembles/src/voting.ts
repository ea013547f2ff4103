import { defineLearner, expectedSeconds, type FittedLearner, fitAll } from "@islet/core";
import { asMembers } from "@islet/core/executor";
import { sumOf } from "@islet/numeric";
import { z } from "zod";
import { type Committee, committee, equalShares, membersOption } from "./members.ts";

export const voting = defineLearner({
  kind: "voting",
  sklearn: { members: "estimators", weights: "weights", votes: "voting" },
  module: import.meta.url,
  monotone: true,
  summary: "The mean of several learners' risks",
  options: z
    .object({
      members: membersOption(["spline-logistic", "random-forest", "gradient-boosting"]),
      weights: z.array(z.number().positive()).optional().describe("One for each member; equal by default"),
      votes: z
        .enum(["soft", "hard"])
        .default("soft")
        .describe("Average the risks, or count the risks above a half"),
    })
    .refine(({ members, weights }) => !weights || weights.length === members.length, {
      path: ["weights"],
      error: "there must be one for each member",
    }),
  space: { votes: { choices: ["soft", "hard"] } },
  takes: "anything",
  seconds: ({ members }, size) => sumOf(members.map((member) => expectedSeconds(member, size))),

  async fit({ members, weights = members.map(() => 1), votes }, data, context): Promise<Committee> {
    const results = await fitAll(asMembers(members, data, context), context);
    return {
      members: results.flatMap(({ fitted }) => fitted ?? []),
      weights: weights.map((weight) => weight / sumOf(weights)),
      hard: votes === "hard",
    };
  },
  ...committee,
});

/** The mean of fits that have already been made. */
export function averageOf(members: readonly FittedLearner[]): FittedLearner {
  return members.length === 1 ? members[0] : { role: "learner", kind: "voting", state: equalShares(members) };
}
