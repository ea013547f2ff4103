// A proportional hazards model's baseline, as its file holds it. With a patient's hazard ratios, it gives the risk by any time.

import { bounded, countBelow, incidences, joinArrays, risesOf } from "@islet/numeric";
import { z } from "zod";
import { risksAt } from "../risks.ts";

const curveSchema = z.object({
  /** Five or more patients had this event between each time and the next. */
  times: z.array(z.number()).readonly(),
  /** The cumulative hazard from the origin to each time, for a hazard ratio of 1. */
  hazards: z.array(z.number()).readonly(),
  /** True if it rises only at those times. Otherwise it rises evenly between them. */
  stepped: z.boolean(),
});
export type HazardCurve = z.infer<typeof curveSchema>;

export const baselineSchema = z.object({
  /** The latest horizon that the follow-up bears. */
  until: z.number(),
  /** For the event, and then for any competing cause. */
  causes: z.array(curveSchema).min(1).readonly(),
});
export type Baseline = z.infer<typeof baselineSchema>;

export function hazardBy({ times, hazards, stepped }: HazardCurve, time: number, origin: number): number {
  const next = countBelow(times, time, true);
  const [start, passed] = [times[next - 1] ?? origin, hazards[next - 1] ?? 0];
  if (stepped || next === times.length) return passed;
  return passed + ((hazards[next] - passed) * (time - start)) / (times[next] - start);
}

const ascending = (times: readonly number[]): number[] => [...new Set(times)].sort((a, b) => a - b);

/** A model's results for some rows: risks at each of `times` in turn, and hazard ratios for each cause in turn. */
interface Known {
  readonly times: readonly number[];
  readonly risks: Float32Array;
  readonly ratios: Float32Array;
}

/**
 * The risks at each wanted time in turn. They are the graph's at its times, and the baseline's at its own. Between two such times, the
 * baseline says how much of the rise has passed.
 */
export function risksByBaseline(
  { causes }: Baseline,
  { times, risks, ratios }: Known,
  wanted: readonly number[],
  origin = 0,
): Float64Array {
  const rows = risks.length / times.length;
  if (wanted.every((time) => times.includes(time)))
    return joinArrays(wanted.map((time) => new Float64Array(risksAt(risks, rows, times.indexOf(time)))));
  const anchors = ascending([origin, ...times, ...causes[0].times]);
  const spans = wanted.map((time) => {
    const next = countBelow(anchors, time, false);
    return [anchors[next - 1], time, anchors[next] ?? time];
  });
  const last = Math.max(...spans.flat());
  // The order of two causes' events matters, so they go in short steps.
  const between =
    causes.length > 1 ? causes.flatMap((curve) => curve.times.filter((time) => time < last)) : [];
  const ends = ascending([...spans.flat(), ...between]);
  const steps = causes.map((curve) => risesOf(ends.map((time) => hazardBy(curve, time, origin))));
  const places = spans.map((span) => span.map((time) => ends.indexOf(time)));
  /** For each end, the positions of the graph's times at or before it, and at or after it. */
  const bounds = ends.map((time) => [countBelow(times, time, true) - 1, countBelow(times, time, false)]);
  const [found, curve] = [new Float64Array(wanted.length * rows), new Float64Array(ends.length)];
  function anchored(end: number, row: number): number {
    const [below, above] = bounds[end];
    const least = below < 0 ? 0 : risks[below * rows + row];
    return bounded(curve[end], least, above < times.length ? risks[above * rows + row] : 1);
  }
  for (let row = 0; row < rows; row++) {
    incidences(steps, ratios[row], ratios[(causes.length - 1) * rows + row], curve);
    for (const [at, [before, now, after]] of places.entries()) {
      const share = now === after ? 1 : (curve[now] - curve[before]) / (curve[after] - curve[before]) || 0;
      const start = anchored(before, row);
      found[at * rows + row] = start + share * (anchored(after, row) - start);
    }
  }
  return found;
}
