import {
  defineLearner,
  expectedSeconds,
  type FittedLearner,
  outOfFold,
  predictRisks,
  riskGraph,
  specOption,
} from "@islet/core";
import { asMembers } from "@islet/core/executor";
import { formOf, logOddsGraph, plattGraph, rawForm } from "@islet/core/fitting";
import { innerSplits } from "@islet/core/resampling";
import {
  type Knot,
  type Piecewise,
  piecewiseAt,
  piecewiseGraph,
  piecewiseThrough,
} from "@islet/data-prep/steps";
import {
  bounded,
  fitPlatt,
  logOddsWithin,
  type Outcomes,
  type Platt,
  plattRisk,
  RISK_FLOOR,
  range,
} from "@islet/numeric";
import { z } from "zod";

/** Pools adjacent violators. Each pool is one knot, at its mean risk, so the curve has no cliffs or plateaus. */
export function isotonicKnots(risks: Float64Array, { labels, weights }: Outcomes): Knot[] {
  const pools: { x: number; y: number; weight: number; greatest: number }[] = [];
  for (const row of range(risks.length).sort((a, b) => risks[a] - risks[b] || labels[b] - labels[a])) {
    const pool = { x: risks[row], y: labels[row], weight: weights[row], greatest: risks[row] };
    for (let last = pools.at(-1); last; last = pools.at(-1)) {
      if (!(last.y >= pool.y || last.greatest === pool.greatest)) break;
      pool.weight += last.weight;
      pool.x += ((last.x - pool.x) * last.weight) / pool.weight;
      pool.y += ((last.y - pool.y) * last.weight) / pool.weight;
      pools.pop();
    }
    pools.push(pool);
  }
  return pools.map(({ x, y }) => ({ x, y }));
}

interface CalibratedState {
  readonly learner: FittedLearner;
  readonly curve: Platt | Piecewise;
  /** The learner's risks are kept this far from 0 and 1. */
  readonly floor: number;
}

/** A linear model never says 0 or 1, and a higher floor would bend its equation. */
const LINEAR_FLOOR = 1e-12;

export const calibrated = defineLearner({
  kind: "calibrated",
  sklearn: { learner: "estimator", method: "method", folds: "cv" },
  module: import.meta.url,
  monotone: true,
  summary: "Corrects another learner's risks, on rows that it did not train on or resample",
  options: z.object({
    learner: specOption("learner").describe("The learner to correct"),
    method: z.enum(["platt", "isotonic"]).default("platt").describe("A logistic curve, or any rising one"),
    folds: z.int().min(2).default(5).describe("Inner folds for the risks that the curve is fitted to"),
  }),
  takes: "anything",
  wraps: true,
  seconds: ({ learner, folds }, size) => folds * expectedSeconds(learner, size),

  async fit({ learner, method, folds }, data, context): Promise<CalibratedState> {
    const splits = innerSplits(data, folds, context);
    const [{ risks, fits }] = await outOfFold(asMembers([learner], data, context), splits, "refit", context);
    const [fitted] = fits;
    if (method === "platt") {
      const floor = formOf(fitted, rawForm(data.table))?.linear ? LINEAR_FLOOR : RISK_FLOOR;
      const logits = risks.map((risk) => logOddsWithin(risk, floor));
      return { learner: fitted, floor, curve: fitPlatt(logits, data, data.directions !== undefined) };
    }
    // A pool with one outcome would claim certainty.
    const floor = 1 / (risks.length + 2);
    const knots = isotonicKnots(risks, data).map(({ x, y }) => ({ x, y: bounded(y, floor, 1 - floor) }));
    return { learner: fitted, floor, curve: piecewiseThrough(knots) };
  },

  async predict({ learner, curve, floor }, table) {
    const risks = await predictRisks(learner, table);
    if ("knots" in curve) return risks.map((risk) => piecewiseAt(curve, risk));
    return risks.map((risk) => plattRisk(curve, logOddsWithin(risk, floor)));
  },

  children: ({ learner }) => [learner],

  form({ learner, curve }, inputs) {
    const form = formOf(learner, inputs);
    if (!form || "knots" in curve) return form && { ...form, linear: undefined };
    return {
      ...form,
      shift: curve.intercept + curve.slope * form.shift,
      slope: curve.slope * form.slope,
      adapted: true,
    };
  },

  toGraph({ learner, curve, floor }, table) {
    const risk = riskGraph(learner, table, "float64");
    if ("knots" in curve) return piecewiseGraph(curve, risk);
    return plattGraph(curve, logOddsGraph(risk, floor));
  },
});
