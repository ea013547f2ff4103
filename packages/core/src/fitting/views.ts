// All that depends on the kind of outcome. With follow-up, a model gives risks at several times, one time after another in
// one array, and is judged through a binary view for each horizon. A binary outcome has one time, and one view.

import type { AtHorizon, EventTimes } from "@islet/numeric";
import { outcomesAt, range, take } from "@islet/numeric";
import type { Dataset, FollowUp } from "../dataset.ts";

/** The most steps of an incidence curve. */
const CURVE_STEPS = 10;

/** The times at which a model gives risks: the horizons, and round steps up to the last. They owe nothing to the data. */
export function timesFor(horizons: readonly number[]): number[] {
  const last = horizons[horizons.length - 1];
  const power = 10 ** Math.floor(Math.log10(last / CURVE_STEPS));
  const step = power * ([1, 2, 2.5, 5].find((own) => own * power * CURVE_STEPS >= last) ?? 10);
  const even = Array.from(range(Math.floor(last / step)), (at) => Number(((at + 1) * step).toPrecision(6)));
  return [
    ...horizons,
    ...even.filter((time) => horizons.every((own) => Math.abs(own - time) > step / 4)),
  ].sort((a, b) => a - b);
}

/** One time's risks, of all that a model gave for so many rows. The last is -1. */
export function risksAt<Risks extends Float32Array | Float64Array>(
  risks: Risks,
  rows: number,
  time: number,
): Risks {
  const start = time < 0 ? risks.length - rows : time * rows;
  return risks.subarray(start, start + rows) as Risks;
}

export function eventTimesOf({ followUp, weights }: Dataset): EventTimes {
  return { ...(followUp as FollowUp), weights };
}

/** A binary outcome: that at one horizon, with weights that make up for censoring. */
export interface View extends Dataset {
  readonly horizon?: number;
  /** Its position among a model's times. */
  readonly time: number;
  readonly correct?: AtHorizon["correct"];
}

/** Censoring is estimated apart within each set of rows in `strata`, such as a site's. Rows in none get no weight. */
export function viewsOf(data: Dataset, strata: readonly Int32Array[] = [range(data.table.rows)]): View[] {
  const { followUp, ...binary } = data;
  if (!followUp) return [{ ...data, time: 0 }];
  const { times, causes, horizons } = followUp;
  return horizons.map((horizon) => {
    const parts = strata.map((rows) =>
      outcomesAt(
        { times: take(times, rows), causes: take(causes, rows), weights: take(data.weights, rows) },
        horizon,
      ),
    );
    function joined<Values extends Uint8Array | Float64Array>(
      all: Values,
      part: (at: number) => Values,
    ): Values {
      for (const [at, rows] of strata.entries()) {
        const own = part(at);
        for (let place = 0; place < rows.length; place++) all[rows[place]] = own[place];
      }
      return all;
    }
    return {
      ...binary,
      horizon,
      time: timesFor(horizons).indexOf(horizon),
      labels: joined<Uint8Array>(new Uint8Array(times.length), (at) => parts[at].labels),
      weights: joined<Float64Array>(new Float64Array(times.length), (at) => parts[at].weights),
      correct: (influences) =>
        joined<Float64Array>(influences.slice(), (at) => parts[at].correct(take(influences, strata[at]))),
    };
  });
}

/** The view at the last horizon, as plain data. */
export function lastViewOf(data: Dataset): Dataset {
  const { followUp } = data;
  if (!followUp) return data;
  const [{ correct, horizon, time, ...view }] = viewsOf({
    ...data,
    followUp: { ...followUp, horizons: followUp.horizons.slice(-1) },
  });
  return view;
}

/** The views at all of a model's times, and not only at its horizons. */
export function viewsAtTimesOf(data: Dataset): View[] {
  const { followUp } = data;
  return viewsOf(
    followUp ? { ...data, followUp: { ...followUp, horizons: timesFor(followUp.horizons) } } : data,
  );
}

/** [from, to]: the weights that turn risks at some times into those at others, along straight lines from a risk of 0 at the start. */
export function interpolation(from: readonly number[], to: readonly number[]): number[][] {
  return from.map((time, at) => {
    const [before, after] = [from[at - 1] ?? 0, from[at + 1] ?? Infinity];
    return to.map((own) =>
      Math.max(0, own <= time ? (own - before) / (time - before) : 1 - (own - time) / (after - time)),
    );
  });
}
