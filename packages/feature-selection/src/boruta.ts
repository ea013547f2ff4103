// Boruta (Kursa and Rudnicki, 2010): a feature must beat shuffled copies of the features more often than chance.

import { type Dataset, defineTransform, renumberGroups, takeRows, takeTableRows } from "@islet/core";
import { viewsToServe } from "@islet/core/fitting";
import { singlePatients, withoutClusters } from "@islet/core/resampling";
import type { Verdict } from "@islet/core/specs";
import { forestOptions, forestRules } from "@islet/learners";
import {
  childSeed,
  createRandom,
  math,
  meanOf,
  momentsOf,
  type Random,
  range,
  sampleOf,
  shuffle,
} from "@islet/numeric";
import { z } from "zod";
import { forestImportance } from "./forest-importance.ts";
import { type Feature, featuresOf, selectionOf, selector, withFeatures } from "./selection.ts";

const options = z.object({
  rounds: z.int().min(1).default(60).describe("The most forests"),
  alpha: z
    .number()
    .gt(0)
    .lt(1)
    .default(0.01)
    .describe("The level of each test, before dividing by the number of features"),
  keepTentative: z.boolean().default(false).describe("Keep the features that are still undecided"),
  mostRows: z.int().min(50).default(5000).describe("A larger table is sampled afresh for each forest"),
  ...forestOptions.shape,
  trees: z.int().min(10).default(200).describe("Trees in each forest"),
});

const LEAST_SHADOWS = 5;

/** How one feature has done in the rounds so far. */
interface Standing {
  status: Verdict["status"];
  hits: number;
  readonly importances: number[];
  readonly zScores: number[];
}

/** The chance of at most `hits` heads in that many tosses of a coin. */
export function binomialTail(hits: number, tosses: number): number {
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= hits; heads++) {
    tail += math.exp(logChance);
    logChance += math.log((tosses - heads) / (heads + 1));
  }
  return tail;
}

/** From a table of frequencies, rounds draw on patients enough for so many. */
const ROUNDS_OF_PATIENTS = 4;

/** One row of each group, since a copy in the bag would vouch for any column of its twin outside. */
function rowsForRound({ groups }: Dataset, most: number, random: Random): Int32Array {
  const { ids, count } = renumberGroups(groups);
  const chosen = new Int32Array(count);
  for (const row of shuffle(range(ids.length), random)) chosen[ids[row]] = row;
  return sampleOf(chosen, Math.min(most, count), random);
}

/** The importances of the features, and then of their fresh shadows. Each has its best over the views. */
function contest(
  settings: z.output<typeof options>,
  whole: Dataset,
  features: readonly Feature[],
  seed: number,
): number[] {
  const random = createRandom(seed);
  const data = takeRows(whole, rowsForRound(whole, settings.mostRows, random));
  const { rows } = data.table;
  const real = features.map((feature) => withFeatures(data.table, [feature]));
  const shadows = Array.from({ length: Math.max(LEAST_SHADOWS, real.length) }, (_, at) =>
    takeTableRows(real[at % real.length], shuffle(range(rows), random)),
  );
  const blocks = [...real, ...shadows];
  const table = { rows, columns: blocks.flatMap(({ columns }) => columns) };
  const featureOf = Int32Array.from(blocks.flatMap(({ columns }, block) => columns.map(() => block)));
  const byView = viewsToServe({ ...data, table }).map((view) =>
    forestImportance(view, featureOf, blocks.length, forestRules(settings, table), seed),
  );
  return blocks.map((_, at) => Math.max(...byView.map((importances) => importances[at])));
}

export const boruta = defineTransform({
  ...selector,
  kind: "boruta",
  module: import.meta.url,
  summary: "Keeps every feature that a forest finds more useful than shuffled ones",
  options,
  seconds: ({ trees, rounds, mostRows }, { rows, columns }) =>
    trees * rounds * Math.min(rows, mostRows) * Math.sqrt(columns) * 4e-8,

  fit(settings, rows, { seed }) {
    // A round takes one row of each group, which must therefore be a patient.
    const data = withoutClusters(singlePatients(rows, ROUNDS_OF_PATIENTS * settings.mostRows));
    const features = featuresOf(data);
    const records = features.map(
      (): Standing => ({ hits: 0, importances: [], zScores: [], status: "tentative" }),
    );
    const level = settings.alpha / features.length;
    const isOpen = (): boolean => records.some(({ status }) => status === "tentative");
    for (let round = 1; round <= settings.rounds && isOpen(); round++) {
      const playing = records.filter(({ status }) => status !== "rejected");
      const entrants = features.filter((_, at) => records[at].status !== "rejected");
      const importances = contest(settings, data, entrants, childSeed(seed, "round", round));
      const shadows = Float32Array.from(importances.slice(playing.length));
      const { mean, variance } = momentsOf(shadows);
      const bestShadow = Math.max(...importances.slice(playing.length));
      playing.forEach((record, at) => {
        record.hits += Number(importances[at] > bestShadow);
        record.importances.push(importances[at]);
        // Equation 2 of the ISA-FT paper.
        record.zScores.push(variance > 0 ? (importances[at] - mean) / Math.sqrt(variance) : 0);
        if (record.status !== "tentative") return;
        if (binomialTail(round - record.hits, round) < level) record.status = "confirmed";
        else if (binomialTail(record.hits, round) < level) record.status = "rejected";
      });
    }
    const verdicts = records.map(({ status, importances, zScores }) => ({
      selected: status === "confirmed" || (status === "tentative" && settings.keepTentative),
      score: meanOf(importances),
      status,
      zScore: meanOf(zScores),
    }));
    return selectionOf(features, (at) => verdicts[at]);
  },
});
