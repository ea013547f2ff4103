import { viewsOf } from "@islet/core/fitting";
import { eventTimesOf } from "@islet/core/outcomes";
import { concordanceOf, pooled, rileyForSurvival, riskGroupsOf, summarizeFollowUp } from "@islet/evaluation";
import { COMPETING, dot, meanOf, NO_ESTIMATE, prevalenceOf, sumOf } from "@islet/numeric";
import type { ResultMethods } from "../methods.ts";
import { coxIntervals, proportionalHazards } from "./cox-equation.ts";

export const eventResults: ResultMethods = {
  describe: (data) => ({ followUp: summarizeFollowUp(data) }),

  scores(results, { data, risks, views, isScore }) {
    const horizons = eventTimesOf(data).horizons.map((horizon, at) => {
      const { threshold, repeats } = views[at];
      const tested = pooled(data, repeats[0]);
      const meanRisk = isScore ? undefined : dot(tested.risks, tested.weights) / sumOf(tested.weights);
      return { horizon, threshold, meanRisk, ...results[at] };
    });
    return {
      metrics: results[results.length - 1].metrics,
      horizons,
      concordance: concordanceOf(data, views[views.length - 1]),
      riskGroups: isScore ? undefined : riskGroupsOf(data, risks),
    };
  },

  sampleSize(data, parameters, models) {
    const { times, horizons } = eventTimesOf(data);
    const best = Math.max(0.5, ...models.map(({ concordance }) => concordance?.harrell.value || 0));
    return rileyForSurvival(parameters, meanOf(data.labels), meanOf(times), Math.max(...horizons), best);
  },

  intervals: coxIntervals,
  ratio: (hazardRatio) => ({ oddsRatio: NO_ESTIMATE, hazardRatio }),

  equation(regression) {
    const { data, baseline = [] } = regression;
    const { horizons, causes } = eventTimesOf(data);
    return {
      cox: {
        baseline: baseline.map((risk, at) => ({ horizon: horizons[at], risk })),
        competing: causes.includes(COMPETING),
        proportional: proportionalHazards(regression),
      },
    };
  },

  observed(data) {
    const { times, causes } = eventTimesOf(data);
    return (row) => ({ outcome: causes[row], time: Number(times[row].toPrecision(7)) });
  },

  saved: ({ models: [model], options: { threshold } }, { data, horizons = [] }) => ({
    horizons: horizons.map((horizon, at) => ({
      ...horizon,
      threshold:
        model.horizons?.[at].threshold ??
        (typeof threshold === "number" ? threshold : prevalenceOf(viewsOf(data)[at])),
    })),
  }),

  development: ({ models: [{ horizons, concordance }], followUp }) => ({
    horizons: horizons?.map(({ horizon, metrics }) => ({ horizon, metrics })),
    concordance,
    medianFollowUp: followUp?.median ?? undefined,
  }),
};
