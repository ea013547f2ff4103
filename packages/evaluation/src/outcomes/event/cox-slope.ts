// The calibration slope over all follow-up (Royston and Altman, 2013): the coefficient of a model's linear predictor in a Cox regression.
// That predictor is log(-log(1 - risk)), less a constant. With competing events the regression is Fine and Gray's, whose predictor it then is.

import { type Dataset, takeRows } from "@islet/core";
import { eventTimesOf } from "@islet/core/outcomes";
import {
  areEqual,
  bounded,
  COMPETING,
  type CoxProblem,
  coefficientNear,
  coxInference,
  coxProblem,
  EVENT,
  type EventTimes,
  fineGrayProblem,
  type LinearModel,
  logEach,
  momentsOf,
  NO_ESTIMATE,
  withCoxSolver,
} from "@islet/numeric";
import { patientWeights } from "../../inference.ts";
import { normalInterval, type PooledEstimate } from "../../intervals.ts";
import { pooled, type TestedFold } from "../../measure.ts";
import { isUsable, randomEffects, type Study } from "../../random-effects.ts";
import { inflationOf, testedUnits } from "../../score.ts";
import type { ScoredView } from "../../score-views.ts";
import { varianceAtSite } from "../../sites.ts";
import { intervalVariance } from "../../variance.ts";

/** A predictor that varies less than this says nothing of a slope. */
const LEAST_SPREAD = 0.02;
/** Past this, the predictor puts the events in order, and the slope is infinite. */
const MOST_SLOPE = 50;
/** A saved model's risks are in single precision. */
const [LEAST_RISK, MOST_RISK] = [1e-12, 1 - 6e-8];

function predictorOf(risks: Float64Array): Float32Array {
  const values = new Float64Array(risks.length);
  for (let row = 0; row < risks.length; row++) values[row] = 1 - bounded(risks[row], LEAST_RISK, MOST_RISK);
  logEach(values);
  // A tiny risk is its own hazard, and would lose its digits beside 1.
  for (let row = 0; row < risks.length; row++)
    values[row] = risks[row] < 1e-8 ? Math.max(risks[row], LEAST_RISK) : -values[row];
  return new Float32Array(logEach(values));
}

function problemOf(outcomes: EventTimes, risks: Float64Array): CoxProblem | undefined {
  const predictor = predictorOf(risks);
  if (!(momentsOf(predictor, outcomes.weights).variance >= LEAST_SPREAD ** 2)) return undefined;
  const problem = outcomes.causes.includes(COMPETING)
    ? fineGrayProblem([predictor], outcomes)
    : coxProblem([predictor], outcomes, EVENT);
  return problem.events.includes(1) ? problem : undefined;
}

function fitSlope(problem: CoxProblem | undefined): [CoxProblem, LinearModel] | undefined {
  const model = problem && withCoxSolver(problem, ({ attempt }) => attempt({ l1: 0, l2: 1e-6 }));
  return model && Math.abs(model.coefficients[0]) < MOST_SLOPE ? [problem, model] : undefined;
}

export function coxSlopeValue(outcomes: EventTimes, risks: Float64Array): number {
  const problem = problemOf(outcomes, risks);
  return (problem && coefficientNear(problem, 1)) ?? fitSlope(problem)?.[1].coefficients[0] ?? Number.NaN;
}

/** From the risks at the last horizon, in the first repeat. `bySite` says that each fold is a site, and their slopes are then pooled by random effects. */
export function coxSlopeOf(data: Dataset, { view, repeats, bySite }: ScoredView): PooledEstimate {
  const isPlain = !data.patients && !data.sampling && areEqual(patientWeights(data));
  function within(folds: readonly TestedFold[], sandwich: (influences: Float64Array) => number): Study {
    const { rows, risks } = pooled(data, folds);
    const fit = fitSlope(
      problemOf(eventTimesOf(takeRows({ ...data, table: { rows: 0, columns: [] } }, rows)), risks),
    );
    if (!fit) return { value: Number.NaN, variance: Number.NaN };
    const [value, inference] = [fit[1].coefficients[0], coxInference(...fit, rows.length)];
    if (isPlain && !fit[0].isSubdistribution) return { value, variance: inference.variance([0, 1]) };
    const influences = new Float64Array(data.labels.length);
    for (const [at, influence] of inference.influences([0, 1]).entries()) influences[rows[at]] = influence;
    return { value, variance: sandwich(influences) };
  }
  if (bySite)
    return randomEffects(
      repeats[0]
        .map((site) => within([site], (influences) => varianceAtSite(data, site.rows, influences)))
        .filter(isUsable),
    );
  const units = testedUnits(data, repeats);
  const { value, variance } = within(repeats[0], (influences) => intervalVariance(influences, units));
  return Number.isNaN(value)
    ? NO_ESTIMATE
    : normalInterval(value, variance * inflationOf(view, repeats, units));
}
