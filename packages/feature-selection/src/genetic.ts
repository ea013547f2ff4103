import { type Dataset, defineTransform, expectedSeconds, specOption } from "@islet/core";
import { viewsToServe } from "@islet/core/fitting";
import { innerSplits } from "@islet/core/resampling";
import { childSeed, createRandom, SCORES, sumOf } from "@islet/numeric";
import "@islet/data-prep/steps";
import "@islet/learners";
import { evolve, type Genome, type Trial, trialLosses } from "@islet/tuning";
import { z } from "zod";
import { featuresOf, selectionOf, selector, withFeatures } from "./selection.ts";

export const genetic = defineTransform({
  ...selector,
  kind: "genetic",
  module: import.meta.url,
  summary: "Evolves the set of features with which a learner scores best on inner folds",
  options: z.object({
    learner: specOption("learner")
      .prefault({
        kind: "pipeline",
        steps: ["impute", "standardize"],
        learner: { kind: "logistic", strength: 1 },
      })
      .describe("The learner that judges a set"),
    score: z.enum(SCORES).default("log-loss").describe("What the best set is best at"),
    folds: z.int().min(2).default(4).describe("Inner folds"),
    population: z.int().min(2).default(20).describe("Sets in a generation"),
    generations: z.int().min(1).default(12).describe("Generations"),
  }),
  seconds: ({ learner, folds, population, generations }, size) =>
    (population * generations * folds * expectedSeconds(learner, size)) / 3,

  async fit({ learner, score, folds, ...evolution }, data, context) {
    const features = featuresOf(data);
    // An empty set is a fair candidate, and no news to the user.
    const quiet = { ...context, onNotice: () => {} };
    const splits = innerSplits(data, folds, context);
    const judges = viewsToServe(data).map((view) => ({ view, lossesOf: trialLosses(splits, score, quiet) }));
    function trialOf(genome: Genome, view: Dataset): Trial {
      const chosen = features.filter((_, at) => genome[at]);
      const table = withFeatures(data.table, chosen);
      return { key: genome.map(Number).join(""), spec: learner, data: { ...view, table } };
    }
    async function summedLosses(genomes: readonly Genome[]): Promise<number[]> {
      const byView: number[][] = [];
      for (const { view, lossesOf } of judges)
        byView.push(await lossesOf(genomes.map((genome) => trialOf(genome, view))));
      return genomes.map((_, at) => sumOf(byView.map((losses) => losses[at])));
    }
    const random = createRandom(childSeed(context.seed, "search"));
    const { best, last } = await evolve(features.length, summedLosses, evolution, random);
    // The score is the share of the last generation that has the feature.
    return selectionOf(features, (at) => ({
      selected: best[at],
      score: last.filter((genome) => genome[at]).length / last.length,
    }));
  },
});
