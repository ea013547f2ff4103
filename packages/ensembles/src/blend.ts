import {
  childContext,
  childSeed,
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  logistic,
  logOdds,
  logOddsGraph,
  logOddsWithin,
  type OutOfFold,
  outOfFold,
  predictRisks,
  prevalenceOf,
  repeatedFolds,
  riskGraph,
  specOption,
  sumOf,
} from "@islet/core";
import { add, cast, mul, sigmoid } from "@islet/core/tensor";
import { z } from "zod";
import { averagedFolds } from "./averaged-folds.ts";
import { blendWeights } from "./blend-weights.ts";
import { averageOf } from "./voting.ts";

const member = z.strictObject({
  name: z.string(),
  learner: specOption("learner"),
  /** True averages the fold models. False refits on all rows, which suits a stable learner and keeps the file small. */
  bagged: z.boolean().default(false),
});
export type BlendMember = z.input<typeof member>;

export interface BlendState {
  readonly names: readonly string[];
  readonly members: readonly FittedLearner[];
  readonly weights: readonly number[];
  readonly intercept: number;
  /** Each member's risk is kept this far from 0 and 1. */
  readonly floor: number;
}

/** A forest can say 0 or 1, and no one member should claim more certainty than this. */
const MEMBER_FLOOR = 0.002;

export const blend = defineLearner({
  kind: "blend",
  module: import.meta.url,
  summary: "Adds up members' log odds, with weights of at least 0 that are fitted out of fold",
  options: z.object({
    members: z.array(member).min(1).describe("Each has a name, a learner, and whether it is bagged"),
    folds: z.int().min(2).default(5).describe("Inner folds for out-of-fold risks"),
    repeats: z.int().min(1).default(1).describe("How often the folds are dealt"),
    shrinkage: z
      .number()
      .positive()
      .default(5)
      .describe("The pull toward equal weights, beside the summed log loss"),
  }),
  takes: "anything",
  splitsRows: true,
  seconds: ({ members, folds, repeats }, size) =>
    folds * repeats * sumOf(members.map(({ learner }) => expectedSeconds(learner, size))),

  async fit({ members, folds, repeats, shrinkage }, data, context): Promise<BlendState> {
    const prevalence = prevalenceOf(data);
    const centre = logOdds(prevalence);
    // The floor follows a rare outcome down.
    const floor = Math.min(MEMBER_FLOOR, Math.min(prevalence, 1 - prevalence) / 50);
    const dealings = repeatedFolds(data, folds, repeats, childSeed(context.seed, "folds"));
    const results: { fitted: FittedLearner; scores: Float64Array }[] = [];
    for (const [at, { learner, bagged }] of members.entries()) {
      const runs: OutOfFold[] = [];
      for (const [repeat, splits] of dealings.entries()) {
        const own = childContext(context, "member", at, repeat);
        runs.push(
          ...(await (bagged || repeat > 0 ? averagedFolds : outOfFold)([learner], data, splits, own)),
        );
      }
      const risks = runs[0].risks.map(
        (_, row) => runs.reduce((total, run) => total + run.risks[row], 0) / repeats,
      );
      const fitted = bagged && repeats > 1 ? averageOf(runs.map((run) => run.fitted)) : runs[0].fitted;
      results.push({ fitted, scores: risks.map((risk) => logOddsWithin(risk, floor) - centre) });
    }
    // Scores are centred on the prevalence, so the weights set the calibration slope and leave the level alone.
    const weights = blendWeights(
      results.map(({ scores }) => scores),
      centre,
      data,
      shrinkage,
    );
    const used = [...weights.keys()].filter((at) => weights[at] > 0);
    return {
      names: used.map((at) => members[at].name),
      members: used.map((at) => results[at].fitted),
      weights: used.map((at) => weights[at]),
      intercept: centre * (1 - sumOf(weights)),
      floor,
    };
  },

  async predict({ members, weights, intercept, floor }, table) {
    const logits = new Float64Array(table.rows).fill(intercept);
    for (const [at, fitted] of members.entries()) {
      const risks = await predictRisks(fitted, table);
      for (let row = 0; row < logits.length; row++)
        logits[row] += weights[at] * logOddsWithin(risks[row], floor);
    }
    return logits.map(logistic);
  },

  toGraph({ members, weights, intercept, floor }, table) {
    const terms = members.map((fitted, at) =>
      mul(logOddsGraph(riskGraph(fitted, table, "float64"), floor), weights[at]),
    );
    return sigmoid(terms.reduce((a, b) => add(a, b), add(cast(table.zeros, "float64"), intercept)));
  },
});
