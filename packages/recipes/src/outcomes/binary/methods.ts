import { countedSum, pipeline } from "@islet/core";
import { coxSnell, rileySampleSize } from "@islet/evaluation";
import { prevalenceOf } from "@islet/numeric";
import { intervalsFor } from "../../results/equation-intervals.ts";
import type { OutcomeMethods } from "../methods.ts";

export const binary: OutcomeMethods = {
  regression: "logistic",
  reduce: (spec) => spec,
  prepare: (learner, { steps, sampler, dropsOutliers, corrected }) =>
    corrected(
      pipeline(sampler ? [...steps, sampler] : steps, learner),
      sampler !== undefined || dropsOutliers,
    ),
  auto: ({ blend }) => blend(),

  describe: () => ({}),
  scores: ([result]) => result,
  overall: () => undefined,
  sampleSize(data, parameters, models) {
    const losses = models.flatMap(({ metrics }) => metrics?.logLoss.value ?? []);
    const measured = losses.length > 0 ? coxSnell(prevalenceOf(data), Math.min(...losses)) : undefined;
    // It is the events that were seen that count, whatever they weigh.
    return rileySampleSize(parameters, countedSum(data, data.labels) / countedSum(data), measured);
  },
  intervals: ({ model, columns, data, firth = false }) => intervalsFor(model, columns, data, firth),
  residualFreedom: ({ data, columns }) => countedSum(data) - columns.length - 1,
  imputedWith: "the outcome",
  ratio: (oddsRatio) => ({ oddsRatio }),
  equation: () => ({}),
  worked: () => undefined,
  observed:
    ({ labels }) =>
    (row) => ({ outcome: labels[row] }),
  saved: () => ({}),
  development: () => ({}),

  hasClasses: true,
  wrongProtocols: () => [],
  siteNotices: () => [],
  checkLatest() {},
  checkAgainst() {},
  risksFromOutput: (_data, risks) => risks,
};
