// A random-effects meta-analysis, as metafor's rma gives by default.

import { dot, type Estimate, indexOfMinimum, math, meanOf, NO_ESTIMATE, range, sumOf } from "@islet/numeric";
import jStat from "jstat";
import { chiSquaredTail } from "./compare.ts";
import { normalInterval, type PooledEstimate } from "./intervals.ts";

const GRID_POINTS = 50;
/** Each narrows the search to a 25th. */
const GRIDS = 7;

export interface Study {
  readonly value: number;
  readonly variance: number;
}

export const isUsable = ({ value, variance }: Study): boolean =>
  Number.isFinite(value + variance) && variance > 0;

/** The mean of some studies' true values, whose variance is estimated by restricted maximum likelihood. */
export function randomEffects(studies: readonly Study[]): PooledEstimate {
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

export interface MetaAnalysis {
  readonly summary: Estimate;
  readonly prediction: Estimate;
  readonly tau: number;
  readonly iSquared: number;
  readonly p: number;
}

/** The same mean, with Hartung and Knapp's interval and one for a new study: metafor's `rma(test = "knha")` and `predict`. */
export function hartungKnapp(studies: readonly Study[]): MetaAnalysis {
  const { value: mean, heterogeneity } = randomEffects(studies);
  if (!heterogeneity)
    return {
      summary: NO_ESTIMATE,
      prediction: NO_ESTIMATE,
      tau: Number.NaN,
      iSquared: Number.NaN,
      p: Number.NaN,
    };
  const [between, freedom] = [heterogeneity.sd ** 2, studies.length - 1];
  const weights = studies.map(({ variance }) => 1 / (variance + between));
  const ofMean =
    dot(
      weights,
      studies.map(({ value }) => (value - mean) ** 2),
    ) /
    freedom /
    sumOf(weights);
  function around(variance: number): Estimate {
    const half = jStat.studentt.inv(0.975, freedom) * Math.sqrt(variance);
    return { value: mean, low: mean - half, high: mean + half };
  }
  // Higgins and Thompson's typical variance within a study.
  const precisions = studies.map(({ variance }) => 1 / variance);
  const within = freedom / (sumOf(precisions) - dot(precisions, precisions) / sumOf(precisions));
  return {
    summary: around(ofMean),
    prediction: studies.length > 2 ? around(ofMean + between) : NO_ESTIMATE,
    tau: heterogeneity.sd,
    iSquared: between / (between + within),
    p: heterogeneity.p,
  };
}
