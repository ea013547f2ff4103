// Riley and Collins (2023), "Stability of clinical prediction models developed using statistical or machine learning methods".

import type { Dataset, FitContext, FittedLearner, LearnerSpec } from "@islet/core";
import { fitAll, predictRisks, takeRows } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import { evenPatients, singlePatients } from "@islet/core/resampling";
import { LEAST_PATIENTS } from "@islet/core/schema";
import {
  ascendingOrder,
  childSeed,
  createRandom,
  evenRuns,
  groupBy,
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

/** The risks of some patients for each output, by the model and by each refit. */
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
  const groups = [...groupBy(all, (row) => data.groups[row]).values()];
  const positions = viewsOf(data).map(({ position }) => position);
  const ofTested = (risks: Float64Array): Float64Array[] =>
    positions.map((position) => take(risksAt(risks, all.length, position), test));
  const ofModel = await predictRisks(fitted, data.table);
  const tally = optimismTally(data, ofModel);
  function drawRows(): Int32Array {
    const rows: number[] = [];
    for (let draw = 0; draw < groups.length; draw++)
      for (const row of groups[randomBelow(random, groups.length)]) rows.push(row);
    return Int32Array.from(rows);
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
  const mean = (of: (risk: number, refit: number) => number): number =>
    meanOf(others.map((risks) => meanOf(risks.map((refit, row) => of(ofModel[row], refit)))));
  const steps = evenRuns(
    [...ascendingOrder(ofModel)],
    Math.max(1, Math.min(MOST_STEPS, Math.floor(ofModel.length / (2 * LEAST_PATIENTS)))),
  );
  return {
    refits: others.length,
    meanAbsoluteError: mean((risk, refit) => Math.abs(refit - risk)),
    reclassified: mean((risk, refit) => Number(risk >= threshold !== refit >= threshold)),
    curve: steps.map((rows) => {
      const ends = rows.map((row) =>
        quantilesOf(
          Float32Array.from(others, (risks) => risks[row]),
          [0.025, 0.975],
        ),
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
