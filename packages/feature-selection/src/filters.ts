import { defineTransform, type SpecHelper } from "@islet/core";
import { compareText } from "@islet/core/schema";
import { z } from "zod";
import { type FilterName, scoreFeatures } from "./scores.ts";
import { type Feature, featuresOf, type Selection, selectionOf, selector } from "./selection.ts";

export const filterOptions = z.object({
  k: z.int().min(1).optional().describe("How many features to keep; by default half, rounded up"),
});

/** The positions of the best `k` features, by each ranking in turn and then by name. */
export function bestFeatures(
  features: readonly Feature[],
  k: number | undefined,
  ...rankings: (readonly number[])[]
): number[] {
  const compare = (a: number, b: number): number =>
    rankings.reduce((order, scores) => order || scores[b] - scores[a], 0) ||
    compareText(features[a].name, features[b].name);
  return [...features.keys()].sort(compare).slice(0, k ?? Math.ceil(features.length / 2));
}

/** The first ranking gives the scores. */
export function selectBest(
  features: readonly Feature[],
  k: number | undefined,
  ...rankings: number[][]
): Selection {
  const best = new Set(bestFeatures(features, k, ...rankings));
  return selectionOf(features, (at) => ({ score: rankings[0][at], selected: best.has(at) }));
}

function defineFilter(kind: FilterName, summary: string): SpecHelper<"transform", typeof filterOptions> {
  return defineTransform({
    ...selector,
    kind,
    module: import.meta.url,
    summary,
    options: filterOptions,
    fit({ k }, data) {
      const features = featuresOf(data);
      return selectBest(features, k, scoreFeatures(kind, features, data));
    },
  });
}

export const anova = defineFilter("anova", "Keeps the features with the highest F statistic");
export const fisher = defineFilter(
  "fisher",
  "Keeps the features whose class means lie furthest apart, for their variances",
);
export const variance = defineFilter("variance", "Keeps the features that vary most, on a scale of 0 to 1");
export const pointBiserial = defineFilter(
  "point-biserial",
  "Keeps the features that correlate best with the outcome",
);
export const mutualInformation = defineFilter(
  "mutual-information",
  "Keeps the features that say most of the outcome, in ten bins",
);
