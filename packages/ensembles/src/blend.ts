import {
  childContext,
  type Dataset,
  defineLearner,
  expectedSeconds,
  type FitContext,
  type FittedLearner,
  outOfFold,
  predictRisks,
  riskGraph,
  specOption,
} from "@islet/core";
import { asMembers, type OutOfFold } from "@islet/core/executor";
import { logOddsGraph } from "@islet/core/fitting";
import { repeatedFolds } from "@islet/core/resampling";
import type { TableSize } from "@islet/core/specs";
import { add, cast, mul, sigmoid } from "@islet/core/tensor";
import {
  childSeed,
  logistic,
  logOdds,
  logOddsWithin,
  prevalenceOf,
  range,
  sumOf,
  take,
} from "@islet/numeric";
import { z } from "zod";
import { blendWeights } from "./blend-weights.ts";
import { averageOf } from "./voting.ts";

const member = z.strictObject({
  name: z.string(),
  learner: specOption("learner"),
  /** True averages the fold models. False refits on all rows, which suits a stable learner and keeps the file small. */
  bagged: z.boolean().default(false),
});
export type BlendMember = z.input<typeof member>;

interface BlendState {
  readonly names: readonly string[];
  readonly members: readonly FittedLearner[];
  readonly weights: readonly number[];
  readonly intercept: number;
  /** Each member's risk is kept this far from 0 and 1. */
  readonly floor: number;
}

/** A forest can say 0 or 1, and no one member should claim more certainty than this. */
const MEMBER_FLOOR = 0.002;

export const blendOptions = z.object({
  members: z.array(member).min(1).describe("Each has a name, a learner, and whether it is bagged"),
  folds: z.int().min(2).default(5).describe("Inner folds for out-of-fold risks"),
  repeats: z.int().min(1).default(1).describe("How often the folds are assigned"),
  once: z
    .boolean()
    .default(false)
    .describe("Fit each member only once, and weigh them on the one fold left out"),
  shrinkage: z
    .number()
    .positive()
    .default(5)
    .describe("The penalty on unequal weights, beside the summed log loss"),
});
type BlendOptions = z.output<typeof blendOptions>;

export function blendSeconds({ members, folds, repeats, once }: BlendOptions, size: TableSize): number {
  return (once ? 1 : folds * repeats) * sumOf(members.map(({ learner }) => expectedSeconds(learner, size)));
}

/** Each member's fits, and its out-of-fold risks for the `scored` rows, at one position after another. */
export async function fitBlendMembers(
  { members, folds, repeats, once }: BlendOptions,
  data: Dataset,
  context: FitContext,
): Promise<{ scored: Int32Array; results: OutOfFold[] }> {
  const { rows } = data.table;
  const all = repeatedFolds(data, folds, repeats, childSeed(context.seed, "folds"));
  // The last fold, since the largest group is assigned to the first.
  const repeatedSplits = once ? [all[0].slice(-1)] : all;
  const scored = once ? repeatedSplits[0][0].test : range(rows);
  const results: OutOfFold[] = [];
  for (const [at, { learner, bagged }] of members.entries()) {
    const runs: OutOfFold[] = [];
    for (const [repeat, splits] of repeatedSplits.entries()) {
      const inner = childContext(context, "member", at, repeat);
      const keep = bagged || once ? "folds" : repeat === 0 ? "refit" : "nothing";
      runs.push(...(await outOfFold(asMembers([learner], data, inner), splits, keep, inner)));
    }
    const risks = new Float64Array((runs[0].risks.length / rows) * scored.length).map((_, cell) => {
      const from = Math.floor(cell / scored.length) * rows + scored[cell % scored.length];
      return runs.reduce((sum, run) => sum + run.risks[from], 0) / runs.length;
    });
    results.push({ risks, fits: runs.flatMap(({ fits }) => fits) });
  }
  return { scored, results };
}

export const blend = defineLearner({
  kind: "blend",
  module: import.meta.url,
  monotone: true,
  summary: "Adds up members' log odds, with weights of at least 0 that are fitted out of fold",
  options: blendOptions,
  takes: "anything",
  seconds: blendSeconds,

  async fit(options, data, context): Promise<BlendState> {
    const { members, shrinkage } = options;
    const prevalence = prevalenceOf(data);
    const centre = logOdds(prevalence);
    // The floor follows a rare outcome down.
    const floor = Math.min(MEMBER_FLOOR, Math.min(prevalence, 1 - prevalence) / 50);
    const { scored, results } = await fitBlendMembers(options, data, context);
    // Scores are centred on the prevalence, so the weights set the calibration slope and leave the level alone.
    const scores = results.map(({ risks }) => risks.map((risk) => logOddsWithin(risk, floor) - centre));
    const outcomes = { labels: take(data.labels, scored), weights: take(data.weights, scored) };
    const weights = blendWeights(scores, centre, outcomes, shrinkage);
    const used = [...weights.keys()].filter((at) => weights[at] > 0);
    return {
      names: used.map((at) => members[at].name),
      members: used.map((at) => averageOf(results[at].fits)),
      weights: used.map((at) => weights[at]),
      intercept: centre * (1 - sumOf(weights)),
      floor,
    };
  },

  children: ({ members }) => members,
  describe: ({ names, weights }) => ({ blend: names.map((name, at) => ({ name, weight: weights[at] })) }),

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
    return sigmoid(terms.reduce(add, add(cast(table.zeros, "float64"), intercept)));
  },
});
