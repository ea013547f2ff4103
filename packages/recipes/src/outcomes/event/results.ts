import { countedSum } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import { eventTimesOf } from "@islet/core/outcomes";
import {
  concordanceOf,
  coxSlopeOf,
  coxSlopeValue,
  harrellValue,
  pooled,
  rileyForSurvival,
  riskGroupsOf,
  summarizeFollowUp,
} from "@islet/evaluation";
import { COMPETING, dot, NO_ESTIMATE, prevalenceOf, sumOf, timesObserved } from "@islet/numeric";
import type { ResultMethods } from "../methods.ts";
import { coxIntervals, proportionalHazards } from "./cox-equation.ts";
import { workedPatient } from "./worked-patient.ts";

export const eventResults: ResultMethods = {
  describe: (data) => ({ followUp: summarizeFollowUp(data) }),

  scores(results, { data, risks, views, isScore }) {
    const horizons = eventTimesOf(data).horizons.map((horizon, at) => {
      const { threshold, repeats, view } = views[at];
      const tested = pooled({ ...view, weights: view.riskWeights ?? view.weights }, repeats[0]);
      const meanRisk = isScore ? undefined : dot(tested.risks, tested.weights) / sumOf(tested.weights);
      return { horizon, threshold, meanRisk, ...results[at] };
    });
    return {
      metrics: results[results.length - 1].metrics,
      horizons,
      concordance: concordanceOf(data, views[views.length - 1]),
      coxSlope: isScore ? undefined : coxSlopeOf(data, views[views.length - 1]),
      riskGroups: isScore ? undefined : riskGroupsOf(data, risks),
    };
  },

  overall: (data, risks) => ({
    harrell: harrellValue(eventTimesOf(data), risks),
    coxSlope: coxSlopeValue(eventTimesOf(data), risks),
  }),

  sampleSize(data, parameters, models) {
    const followUp = eventTimesOf(data);
    const span = Math.max(...followUp.horizons) - (followUp.origin ?? 0);
    const best = Math.max(0.5, ...models.map(({ concordance }) => concordance?.harrell.value || 0));
    const [share, meanTime] = [data.labels, timesObserved(followUp)].map(
      (values) => countedSum(data, values) / countedSum(data),
    );
    return rileyForSurvival(parameters, share, meanTime, span, best);
  },

  intervals: coxIntervals,
  residualFreedom({ data, columns, isCompeting }) {
    const events = isCompeting
      ? eventTimesOf(data).causes.map((cause) => Number(cause === COMPETING))
      : data.labels;
    return countedSum(data, events) - columns.length;
  },
  imputedWith: "each event's indicator and Nelson-Aalen cumulative hazard",
  ratio: (hazardRatio) => ({ oddsRatio: NO_ESTIMATE, hazardRatio }),

  equation(regression) {
    const { data, baseline = [] } = regression;
    const { horizons, causes } = eventTimesOf(data);
    return {
      cox: {
        baseline: baseline.map((risk, at) => ({ horizon: horizons[at], risk })),
        competing: causes.includes(COMPETING),
        ...(regression.subdistribution && { subdistribution: true }),
        ...(regression.competing && { periods: regression.competing.periods }),
        proportional: proportionalHazards(regression.checked ?? regression),
      },
    };
  },

  worked: workedPatient,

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
