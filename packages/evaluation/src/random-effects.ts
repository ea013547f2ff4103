// A random-effects meta-analysis, as metafor's rma gives by default.

import { dot, indexOfMinimum, math, meanOf, range, sumOf } from "@islet/numeric";
import { chiSquaredTail } from "./compare.ts";
import { normalInterval, type PooledEstimate } from "./intervals.ts";

const GRID_POINTS = 50;
/** Each narrows the search to a 25th. */
const GRIDS = 7;

/** The mean of some studies' true values, whose variance is estimated by restricted maximum likelihood. */
export function randomEffects(studies: readonly { value: number; variance: number }[]): PooledEstimate {
  const values = studies.map(({ value }) => value);
  function fitAt(between: number): { mean: number; total: number; squares: number; deviance: number } {
    const weights = studies.map(({ variance }) => 1 / (variance + between));
    const total = sumOf(weights);
    const mean = dot(weights, values) / total;
    const squares = sumOf(values.map((value, at) => weights[at] * (value - mean) ** 2));
    return { mean, total, squares, deviance: squares + math.log(total) - sumOf(weights.map(math.log)) };
  }
  if (studies.length < 2) return normalInterval(meanOf(values), studies[0]?.variance);

  // The likelihood can have two peaks, so ever finer grids look for the higher.
  let [sd, reach] = [0, Math.max(...values) - Math.min(...values)];
  for (let grid = 0, low = 0; grid < GRIDS; grid++) {
    const step = reach / GRID_POINTS;
    const points = Array.from(range(GRID_POINTS + 1), (at) => low + at * step);
    sd = points[indexOfMinimum(points.map((point) => fitAt(point ** 2).deviance))];
    [low, reach] = [Math.max(0, sd - step), 2 * step];
  }
  const { mean, total } = fitAt(sd ** 2);
  const p = chiSquaredTail(fitAt(0).squares, studies.length - 1);
  return { ...normalInterval(mean, 1 / total), heterogeneity: { sd, p } };
}
