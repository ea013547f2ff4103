// Penalised regression by proximal Newton steps, for any convex loss of the scores.

import { dot } from "../arrays.ts";
import type { Gram, RidgeSolver } from "./cholesky.ts";
import { ridgeSolver } from "./cholesky.ts";
import { conjugateStep } from "./conjugate-gradients.ts";
import type { Penalty } from "./coordinate-descent.ts";
import { descend, gramCoordinates, lassoAt, ridgeAt } from "./coordinate-descent.ts";
import type { Design } from "./design.ts";
import type { LinearModel } from "./linear-model.ts";

export interface Objective {
  readonly design: Design;
  /** The best intercept when every coefficient is zero. */
  readonly intercept: number;
  /** The loss at the design's scores. It writes the residuals and curvatures. */
  loss(): number;
  /** For a loss in which rows are not independent, and so the curvatures are only part of the Hessian. */
  hessian?(): Gram;
  /** A better first guess than zeros. */
  start?(penalty: Penalty): LinearModel | undefined;
}

export interface Solver {
  /** The least l1 penalty at which every coefficient is zero. */
  readonly largestL1: number;
  /** Starts from the last solution. It stops when a step would gain less than `tolerance` of the loss. */
  solve(penalty: Penalty, tolerance?: number): LinearModel;
  /** The loss's Hessian at the last solution. A wide problem has none. */
  readonly hessian?: () => Gram;
}

const MOST_STEPS = 100;

/** Up to this, a new Gram matrix costs no more than the rest of a step. */
const CHEAP_GRAM_COLUMNS = 12;

function penaltyAt(point: Float64Array, penalty: Penalty): number {
  let total = 0;
  for (let at = 1; at < point.length; at++)
    total += lassoAt(penalty, at) * Math.abs(point[at]) + (ridgeAt(penalty, at) / 2) * point[at] ** 2;
  return total;
}

export function newtonSolver(objective: Objective): Solver {
  const { design, hessian = design.gram } = objective;
  const { size, centres, isWide } = design;
  const point = new Float64Array(size);
  let descent: Float64Array = point;
  let gram: Gram | undefined;
  let factorised: { readonly penalty: Penalty; readonly solve: RidgeSolver } | undefined;

  function lossAtPoint(): number {
    design.setScores(point);
    const loss = objective.loss();
    descent = design.descent();
    return loss;
  }

  /** The minimum of the quadratic model around the point. */
  function newtonTarget(penalty: Penalty, renewGram: boolean): Float64Array {
    const ridges = point.map((_, at) => ridgeAt(penalty, at));
    const penalised = descent.map((slope, at) => slope - ridges[at] * point[at]);
    const after = (step: Float64Array): Float64Array => step.map((distance, at) => point[at] + distance);
    if (isWide && penalty.l1 > 0) return descend(point, design.coordinates(), penalty);
    if (isWide) return after(conjugateStep(penalised, ridges, design.diagonal(), design.timesHessian));
    if (renewGram || !gram) gram = hessian();
    if (penalty.l1 > 0) return descend(point, gramCoordinates(gram, descent), penalty);
    if (renewGram || factorised?.penalty !== penalty)
      factorised = { penalty, solve: ridgeSolver(gram, (at) => ridges[at]) };
    return after(factorised.solve(penalised));
  }

  point[0] = objective.intercept;
  let loss = lossAtPoint();
  const negligible = loss * 1e-10;
  let renewGram = true;
  let cold = true;

  function solve(penalty: Penalty, tolerance = isWide ? 1e-6 : 1e-9): LinearModel {
    const start = cold && objective.start?.(penalty);
    if (start) {
      point.set([start.intercept + dot(start.coefficients, centres), ...start.coefficients]);
      loss = lossAtPoint();
    }
    cold = false;
    let lastGain = Infinity;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const from = point.slice();
      const before = loss + penaltyAt(from, penalty);
      const target = newtonTarget(penalty, renewGram);
      let length = 1;
      for (; length > 1e-6; length /= 2) {
        for (let at = 0; at < size; at++) point[at] = from[at] + length * (target[at] - from[at]);
        loss = lossAtPoint();
        if (loss + penaltyAt(point, penalty) <= before * (1 + 1e-12)) break;
      }
      const gain = before - loss - penaltyAt(point, penalty);
      if (gain <= tolerance * before || loss < negligible) break;
      // An old Gram matrix serves for as long as the gains shrink fast.
      renewGram = size <= CHEAP_GRAM_COLUMNS || length < 1 || gain > Math.min(lastGain / 20, before / 100);
      lastGain = gain;
    }
    const coefficients = point.slice(1);
    return { intercept: point[0] - dot(coefficients, centres), coefficients };
  }

  return {
    largestL1: descent.subarray(1).reduce((most, slope) => Math.max(most, Math.abs(slope)), 0),
    solve,
    hessian: isWide
      ? undefined
      : () => {
          [gram, factorised, renewGram] = [hessian(), undefined, false];
          return gram;
        },
  };
}
