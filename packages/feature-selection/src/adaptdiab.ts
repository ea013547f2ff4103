// AdaptDiab: filters vote in several parts of the table, each with a say that grows with how informative its picks are.
import { childContext, type Dataset, defineTransform, oversampled, specOption, takeRows } from "@islet/core";
import { runSteps, viewsToServe } from "@islet/core/fitting";
import { childSeed, createRandom, meanOf, range, shuffle, sumOf } from "@islet/numeric";
import "@islet/data-prep/steps";
import { z } from "zod";
import { bestFeatures, filterOptions, selectBest } from "./filters.ts";
import { FILTERS, type FilterName, scoreFeatures } from "./scores.ts";
import { type Feature, featuresOf, selector } from "./selection.ts";

/** Each feature's votes from the filters of each part. */
export function adaptiveVotes(
  features: readonly Feature[],
  parts: readonly Dataset[],
  filters: readonly FilterName[],
  k?: number,
): number[] {
  const votes = features.map(() => 0);
  for (const part of parts) {
    const information = scoreFeatures("mutual-information", features, part);
    const picks = filters.map((filter) => bestFeatures(features, k, scoreFeatures(filter, features, part)));
    const merits = picks.map((picked) => meanOf(picked.map((at) => information[at])));
    const partMerit = meanOf(merits);
    picks.forEach((picked, filter) => {
      for (const at of picked) votes[at] += (partMerit * merits[filter]) / sumOf(merits) || 0;
    });
  }
  // Rounded, so that equal votes tie whatever order they were added in.
  return votes.map((vote) => Number(vote.toPrecision(12)));
}

export const adaptdiab = defineTransform({
  ...selector,
  kind: "adaptdiab",
  module: import.meta.url,
  summary: "Keeps the features that several filters agree on, across parts of the table",
  options: filterOptions.extend({
    filters: z
      .array(z.enum(Object.keys(FILTERS) as FilterName[]))
      .min(1)
      .default(["anova", "fisher", "variance", "point-biserial"])
      .describe("The filters that vote"),
    parts: z.int().min(1).default(3).describe("Disjoint parts of the rows"),
    steps: z
      .array(specOption("transform", "sampler"))
      .prefault([
        { kind: "impute", strategy: "mean", indicators: false },
        "remove-outliers",
        "standardize",
        "smote",
      ])
      .describe("The paper's preparation, for the vote only"),
  }),

  async fit({ k, filters, parts, steps }, given, context) {
    const features = featuresOf(given);
    const votes = features.map(() => 0);
    for (const view of viewsToServe(given)) {
      const stepped = await runSteps(steps, { ...view, oversamplers: [] }, context);
      const data = oversampled(stepped.data, childContext(context, "vote"));
      const order = shuffle(range(data.table.rows), createRandom(childSeed(context.seed, "parts")));
      const rowsOf = (part: number): Int32Array => order.filter((_, at) => at % parts === part);
      const pieces = Array.from({ length: parts }, (_, part) => takeRows(data, rowsOf(part)));
      const prepared = featuresOf(data);
      const votesByName = new Map(
        adaptiveVotes(prepared, pieces, filters, k).map((vote, at) => [prepared[at].name, vote]),
      );
      for (const [at, { name }] of features.entries()) votes[at] += votesByName.get(name) ?? 0;
    }
    return selectBest(features, k, votes, scoreFeatures("mutual-information", features, given));
  },
});
