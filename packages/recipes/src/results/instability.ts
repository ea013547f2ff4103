// Riley and Collins (2023), "Stability of clinical prediction models developed using statistical or machine learning methods".

import type { Dataset, FitContext, FittedLearner, LearnerSpec } from "@islet/core";
import { fitAll, predictRisks, renumberGroups, takeRows } from "@islet/core";
import { kindOf, layoutOf, risksAt } from "@islet/core/outcomes";
import { evenPatients, singlePatients } from "@islet/core/resampling";
import { LEAST_PATIENTS } from "@islet/core/schema";
import {
  ascendingOrder,
  childSeed,
  createRandom,
  evenRuns,
  meanOf,
  quantilesOf,
  randomBelow,
  range,
  sampleOf,
  take,
} from "@islet/numeric";
import { type Optimism, optimismTally } from "./optimism.ts";

export interface Instability {
  readonly refits: number;
  /** The mean distance of a refit's risk from the model's. With follow-up, all this is at the last horizon. */
  readonly meanAbsoluteError: number;
  /** How often a refit puts a patient on the other side of the threshold. */
  readonly reclassified: number;
  /** For patients with about each risk, how far the middle 95% of the refits' risks reach. */
  readonly curve: readonly { readonly risk: number; readonly low: number; readonly high: number }[];
}

/** The risks of some patients for each output and then any chosen cut, by the model and by each refit. */
export interface Refits {
  readonly data: Dataset;
  readonly model: readonly Float64Array[];
  readonly others: readonly (readonly Float64Array[])[];
  readonly optimism: Optimism;
}

const MOST_PATIENTS = 5000;
/** Each refit gives every row its risks, so refits go in batches of about so many risks. */
const MOST_RISKS = 2e7;

/** Repeats the whole fit on samples of the groups, drawn with replacement. A patient's copies stay together in every inner split. */
export async function bootstrapRefits(
  spec: LearnerSpec,
  fitted: FittedLearner,
  data: Dataset,
  count: number,
  context: FitContext,
): Promise<Refits> {
  const random = createRandom(childSeed(context.seed, "bootstrap"));
  const all = range(data.table.rows);
  const test = data.counts
    ? evenPatients(data.counts, MOST_PATIENTS)
    : sampleOf(all, Math.min(MOST_PATIENTS, all.length), random);
  const groups = renumberGroups(data.groups);
  const { outputs, headline } = layoutOf(kindOf(data.outcome).saved(data.outcome, Number.NaN));
  const positions = [...outputs, ...(headline ? [headline] : [])].map(({ position }) => position);
  const ofTested = (risks: Float64Array): Float64Array[] =>
    positions.map((position) => take(risksAt(risks, all.length, position), test));
  const ofModel = await predictRisks(fitted, data.table);
  const tally = optimismTally(data, ofModel);
  /** In the table's order, in which they are quickest to copy. */
  function drawRows(): Int32Array {
    const copies = new Int32Array(groups.count);
    for (let draw = 0; draw < groups.count; draw++) copies[randomBelow(random, groups.count)]++;
    let total = 0;
    for (let row = 0; row < all.length; row++) total += copies[groups.ids[row]];
    const rows = new Int32Array(total);
    for (let row = 0, at = 0; row < all.length; row++)
      for (let copy = copies[groups.ids[row]]; copy > 0; copy--) rows[at++] = row;
    return rows;
  }
  const size = Math.max(context.executor?.workers ?? 1, Math.floor(MOST_RISKS / ofModel.length));
  const others: Float64Array[][] = [];
  for (const batch of evenRuns([...range(count)], Math.ceil(count / size))) {
    const tasks = batch.map((refit) => ({
      spec,
      data,
      test: all,
      train: drawRows(),
      seed: childSeed(context.seed, "bootstrap", refit),
    }));
    const onProgress: FitContext["onProgress"] =
      context.onProgress &&
      (({ done, expectedSeconds }) =>
        context.onProgress?.({
          done: (batch[0] + done * batch.length) / count,
          expectedSeconds: (expectedSeconds * count) / batch.length,
        }));
    for (const [at, { risks = new Float64Array() }] of (
      await fitAll(tasks, { ...context, onProgress })
    ).entries()) {
      tally.add(tasks[at].train, risks);
      others.push(ofTested(risks));
    }
  }
  return {
    data: data.counts ? singlePatients(data, MOST_PATIENTS) : takeRows(data, test),
    model: ofTested(ofModel),
    others: positions.map((_, output) => others.map((ofRefit) => ofRefit[output])),
    optimism: tally.result(),
  };
}

const MOST_STEPS = 20;

export function instabilityOf({ model: all, others: allOthers }: Refits, threshold: number): Instability {
  const [ofModel, others] = [all[all.length - 1], allOthers[all.length - 1]];
  /** [patients, refits]. */
  const byRow = new Float32Array(ofModel.length * others.length);
  let [distance, crossings] = [0, 0];
  for (const [refit, risks] of others.entries())
    for (let row = 0; row < risks.length; row++) {
      byRow[row * others.length + refit] = risks[row];
      distance += Math.abs(risks[row] - ofModel[row]);
      if (risks[row] >= threshold !== ofModel[row] >= threshold) crossings++;
    }
  const steps = evenRuns(
    [...ascendingOrder(ofModel)],
    Math.max(1, Math.min(MOST_STEPS, Math.floor(ofModel.length / (2 * LEAST_PATIENTS)))),
  );
  return {
    refits: others.length,
    meanAbsoluteError: distance / byRow.length,
    reclassified: crossings / byRow.length,
    curve: steps.map((rows) => {
      const ends = rows.map((row) =>
        quantilesOf(byRow.subarray(row * others.length, (row + 1) * others.length), [0.025, 0.975]),
      );
      const [risk, low, high] = [
        rows.map((row) => ofModel[row]),
        ends.map(([end]) => end),
        ends.map(([, end]) => end),
      ].map((values) => Number(meanOf(values).toPrecision(3)));
      return { risk, low, high };
    }),
  };
}
