// One pass over their rows for networks that train together.

import { type Dataset, numbersOf } from "@islet/core";
import { cached, type Random, shuffle, sumOf } from "@islet/numeric";
import { packRowMajor } from "@islet/numeric/kernels";
import { drawPicks } from "./dropout.ts";
import type { Optimizer } from "./optimizers.ts";
import { memberOf, type Space, type Span, spansOf, stackMembers } from "./packing.ts";
import type { Program } from "./programs.ts";

export interface Trainee {
  /** [rows, features + 2]: each row's values, label and weight, which a shuffle then fetches together. */
  readonly rows: Float32Array;
  /** This epoch's order of rows. */
  readonly order: Int32Array;
  readonly shuffling: Random;
  readonly dropping: Random;
  state: Float32Array[];
}

// The members of an ensemble often have the very same rows.
const packed = new WeakMap<Dataset, Float32Array>();

/** A trainee's rows, with weights scaled to a mean of 1. */
export function trainingRows(data: Dataset): Float32Array {
  return cached(packed, data, () => {
    const scale = data.table.rows / sumOf(data.weights);
    const weights = new Float32Array(data.weights.map((weight) => weight * scale));
    return packRowMajor([...numbersOf(data.table), new Float32Array(data.labels), weights]);
  });
}

/** Past this, one call copies a row faster than a loop does. */
const LONG_ROW = 64;

/**
 * x, labels, loss shares and row shares, each [steps, members, block, ...]. Padding has no share, so a
 * short last batch trains like any other.
 */
function packBatches(
  trainees: readonly Trainee[],
  { firstStep, steps, block }: Span,
  space: Space,
): Float32Array[] {
  const features = trainees[0].rows.length / trainees[0].order.length - 2;
  const places = steps * trainees.length * block;
  const x = space(places * features);
  const [labels, lossShares, rowShares] = [0, 1, 2].map(() => new Float32Array(places));
  trainees.forEach(({ rows, order }, member) => {
    for (let step = 0; step < steps; step++) {
      const first = (firstStep + step) * block;
      const count = Math.min(block, order.length - first);
      const start = (step * trainees.length + member) * block;
      // Each row's two ends first: this short loop lets the processor fetch many scattered rows at once.
      for (let at = 0; at < count; at++) {
        const from = order[first + at] * (features + 2);
        x[(start + at) * features] = rows[from];
        labels[start + at] = rows[from + features];
        lossShares[start + at] = rows[from + features + 1] / count;
        rowShares[start + at] = 1 / count;
      }
      for (let at = 0; at < count; at++) {
        const from = order[first + at] * (features + 2);
        const to = (start + at) * features;
        if (features > LONG_ROW) x.set(rows.subarray(from, from + features), to);
        else for (let column = 1; column < features; column++) x[to + column] = rows[from + column];
      }
    }
  });
  return [x, labels, lossShares, rowShares];
}

/** Updates each trainee's state, and returns its mean loss. All have the same number of steps. */
export async function runEpoch(
  trainees: readonly Trainee[],
  program: Program,
  optimizer: Optimizer,
  epoch: number,
  space: Space,
): Promise<number[]> {
  const { block } = program;
  for (const { order, shuffling } of trainees) shuffle(order, shuffling);
  const rows = trainees[0].order.length;
  const stepsBefore = epoch * Math.ceil(rows / block);
  const losses = trainees.map(() => 0);
  const randoms = trainees.map(({ dropping }) => dropping);
  let state = stackMembers(trainees.map((trainee) => trainee.state));

  for (const span of spansOf(rows, block)) {
    const { steps, firstStep } = span;
    const batches = packBatches(trainees, span, space);
    const picks = program.picks.map((count) => drawPicks(randoms, steps, count));
    const schedules = Array.from({ length: steps }, (_, step) =>
      optimizer.schedule(stepsBefore + firstStep + step + 1),
    );
    const rates = schedules[0].map((_, rate) => Float32Array.from(schedules, (schedule) => schedule[rate]));
    const sliced = [...batches, ...picks, ...rates];
    const result = await program.run({ steps, members: trainees.length, state, sliced });
    state = result.state;

    result.emitted[0].forEach((meanLoss, batch) => {
      const first = (firstStep + Math.floor(batch / trainees.length)) * block;
      const member = batch % trainees.length;
      losses[member] += meanLoss * Math.min(block, trainees[member].order.length - first);
    });
  }
  for (const [position, trainee] of trainees.entries())
    trainee.state = memberOf(state, position, trainees.length);
  return losses.map((loss, member) => loss / trainees[member].order.length);
}
