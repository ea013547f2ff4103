import { countedSum, pipeline } from "@islet/core";
import { InputError } from "@islet/core/errors";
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
  residualFreedom: (data, terms) => countedSum(data) - terms - 1,
  imputedWith: "the outcome",
  ratio: (oddsRatio) => ({ oddsRatio }),
  equation: () => ({}),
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
  chosenOutputs({ threshold }, wanted) {
    if (wanted === undefined) return { threshold };
    throw new InputError(
      "The model has no horizon, since its outcome has no follow-up. Leave out `horizon`.",
    );
  },
  risksFromOutput: (_data, risks) => risks,
};
