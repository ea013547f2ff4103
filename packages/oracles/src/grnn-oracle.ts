// The GRNN oracle of Masters and others (1998): each member is trusted in inverse proportion to its
// squared error on the known rows near the patient.

import {
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  numbersOf,
  outOfFold,
  predictRisks,
  riskGraph,
  specOption,
} from "@islet/core";
import { asMembers } from "@islet/core/executor";
import { innerSplits } from "@islet/core/resampling";
import { add, div, maximum, mul } from "@islet/core/tensor";
import { type GaussianSums, gaussianSums, gaussianSumsGraph, refuseLargeTable } from "@islet/learners";
import { childSeed, lossOf, math, SCORES, sumOf } from "@islet/numeric";
import { z } from "zod";
import { LEAST_ERROR, trainSigmas, weightedErrors } from "./sigmas.ts";

export const TUNED_SVM = { kind: "svm", cost: "auto", gamma: "auto", folds: 3 };

export const oracleOptions = z.object({
  members: z
    .array(specOption("learner"))
    .prefault([TUNED_SVM, "naive-bayes", "random-forest"])
    .describe("The learners to join"),
  candidates: z
    .array(specOption("learner"))
    .default([])
    .describe("Further learners, of which only the best join"),
  keep: z.int().min(1).default(3).describe("How many of the candidates join"),
  score: z.enum(SCORES).default("auc").describe("What the best candidates are best at, out of fold"),
  folds: z.int().min(2).default(4).describe("Inner folds for the members' errors"),
  iterations: z.int().min(0).default(15).describe("Steps of training for the sigmas; with 0 each is 1"),
});

export interface OracleState {
  readonly members: readonly FittedLearner[];
  /** The known rows, each column's 1 / sigma^2, and each member's errors. */
  readonly errors: GaussianSums;
}

export const grnnOracle = defineLearner({
  kind: "grnn-oracle",
  module: import.meta.url,
  summary: "Joins learners, trusting each by its errors on patients like this one",
  options: oracleOptions.refine(({ members, candidates }) => members.length + candidates.length > 0, {
    path: ["members"],
    error: "an oracle needs members or candidates",
  }),
  space: { iterations: { choices: [0, 5, 15] } },
  storesRows: true,
  seconds: ({ members, candidates, folds, iterations }, size) =>
    folds * sumOf([...members, ...candidates].map((member) => expectedSeconds(member, size))) +
    iterations * size.rows * Math.min(size.rows, 2000) * size.columns * 3e-10,

  async fit({ members, candidates, keep, score, folds, iterations }, data, context): Promise<OracleState> {
    refuseLargeTable("grnn-oracle", data.table, 50_000);
    const all = asMembers([...members, ...candidates], data, context);
    const fits = await outOfFold(all, innerSplits(data, folds, context), "refit", context);
    const ranked = fits
      .splice(members.length)
      .map((fit) => ({ fit, loss: lossOf(score, data.labels, fit.risks, data.weights) }))
      .sort((a, b) => a.loss - b.loss);
    const joined = [...fits, ...ranked.slice(0, keep).map(({ fit }) => fit)];

    const risks = joined.map((fit) => fit.risks);
    const logSigmas = trainSigmas(data, risks, iterations, childSeed(context.seed, "sigmas"));
    const precisions = Array.from(logSigmas, (logSigma) => math.exp(-2 * logSigma));
    const points = numbersOf(data.table);
    const errors = { points, precisions, values: weightedErrors(data, risks), relative: true };
    return { members: joined.flatMap((member) => member.fits), errors };
  },

  children: ({ members }) => members,

  async predict({ members, errors }, table) {
    const risks = await Promise.all(members.map((member) => predictRisks(member, table)));
    const nearby = gaussianSums(errors, numbersOf(table));
    return new Float64Array(table.rows).map((_, row) => {
      const trusts = nearby.map((sums) => 1 / Math.max(sums[row], LEAST_ERROR));
      return sumOf(trusts.map((trust, member) => trust * risks[member][row])) / sumOf(trusts);
    });
  },

  toGraph({ members, errors }, table) {
    const trusts = gaussianSumsGraph(errors, table.columns).map((sum) => div(1, maximum(sum, LEAST_ERROR)));
    const trusted = members.map((member, at) => mul(trusts[at], riskGraph(member, table, "float64")));
    return div(trusted.reduce(add), trusts.reduce(add));
  },
});
