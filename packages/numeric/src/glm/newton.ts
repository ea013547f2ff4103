// Penalised regression by proximal Newton steps, for any convex loss of the scores.

import { dot } from "../arrays.ts";
import { ConvergenceError, converged } from "../convergence.ts";
import { solvedOnActiveSet } from "./active-set.ts";
import { type Gram, type RidgeSolver, ridgeSolver } from "./cholesky.ts";
import { conjugateStep } from "./conjugate-gradients.ts";
import {
  descend,
  gramCoordinates,
  lassoAt,
  type Penalty,
  ridgeAt,
  type Signs,
} from "./coordinate-descent.ts";
import type { Design } from "./design.ts";
import type { LinearModel } from "./linear-model.ts";

export interface Objective {
  readonly design: Omit<Design, "scores" | "residuals" | "curvatures" | "column" | "lossOfLabels">;
  readonly signs?: Signs;
  /** The best intercept when every coefficient is zero. */
  readonly intercept: number;
  /** The loss at the design's scores. It writes the residuals and curvatures. */
  loss(): number;
  /** For a loss in which rows are not independent, and so the curvatures are only part of the Hessian. */
  hessian?(): Gram;
  /** The same on a wide table. It may overwrite the scores and residuals. */
  timesHessian?(direction: Float64Array): Float64Array;
  /** A better first guess than zeros. */
  start?(penalty: Penalty): LinearModel | undefined;
}

export interface Solver {
  /** The least l1 penalty at which every coefficient is zero. */
  readonly largestL1: number;
  /** Starts from the last solution, and converges when a step would gain less than `tolerance` of the loss. Otherwise it gives nothing. */
  attempt(penalty: Penalty, tolerance?: number): LinearModel | undefined;
  /** As `attempt`, but it throws a `ConvergenceError`. */
  solve(penalty: Penalty, tolerance?: number): LinearModel;
  /** The loss's Hessian at the last solution. A wide problem has none. */
  readonly hessian?: () => Gram;
}

const [USUAL_STEPS, MOST_STEPS] = [8, 500];
/** Where risks are near 0 or 1 there is next to no curvature, and a full step can be this many times too long. */
const LEAST_LENGTH = 1e-30;
/** A gain of less than this share of the loss can be lost in the rounding of single-precision columns. */
const ROUNDING = 1e-7;

/** Up to this, a new Gram matrix costs no more than the rest of a step. */
const CHEAP_GRAM_COLUMNS = 12;

function penaltyAt(point: Float64Array, penalty: Penalty): number {
  let total = 0;
  for (let at = 1; at < point.length; at++)
    total += lassoAt(penalty, at) * Math.abs(point[at]) + (ridgeAt(penalty, at) / 2) * point[at] ** 2;
  return total;
}

export function newtonSolver(objective: Objective): Solver {
  const { design, hessian = design.gram, timesHessian = design.timesHessian } = objective;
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
  function newtonTarget(penalty: Penalty, renewGram: boolean, isSlow: boolean): Float64Array {
    const ridges = point.map((_, at) => ridgeAt(penalty, at));
    const penalised = descent.map((slope, at) => slope - ridges[at] * point[at]);
    const after = (step: Float64Array): Float64Array => step.map((distance, at) => point[at] + distance);
    const hasCorners = penalty.l1 > 0 || penalty.signs !== undefined;
    if (isWide && hasCorners) return descend(point, design.coordinates(), penalty);
    if (isWide) return after(conjugateStep(penalised, ridges, design.diagonal(), timesHessian));
    if (renewGram || !gram) gram = hessian();
    if (hasCorners) {
      const guess = descend(point, gramCoordinates(gram, descent), penalty);
      return isSlow || penalty.l1 === 0 ? solvedOnActiveSet(guess, point, descent, gram, penalty) : guess;
    }
    if (renewGram || factorised?.penalty !== penalty)
      factorised = { penalty, solve: ridgeSolver(gram, (at) => ridges[at]) };
    return after(factorised.solve(penalised));
  }

  point[0] = objective.intercept;
  let loss = lossAtPoint();
  const negligible = loss * 1e-10;
  let renewGram = true;
  let cold = true;

  /** Halves the step until the loss is no worse than `before`, and returns its length. */
  function stepToward(target: Float64Array, from: Float64Array, before: number, penalty: Penalty): number {
    for (let length = 1; length > LEAST_LENGTH; length /= 2) {
      for (let at = 0; at < size; at++) point[at] = from[at] + length * (target[at] - from[at]);
      loss = lossAtPoint();
      if (loss + penaltyAt(point, penalty) <= before * (1 + 1e-12)) return length;
    }
    point.set(from);
    loss = lossAtPoint();
    return 0;
  }

  function minimise(penalty: Penalty, tolerance = isWide ? 1e-6 : 1e-9): LinearModel | undefined {
    const start = cold && objective.start?.(penalty);
    if (start) {
      point.set([start.intercept + dot(start.coefficients, centres), ...start.coefficients]);
      loss = lossAtPoint();
    }
    cold = false;
    for (let steps = 0, lastGain = Infinity; steps < MOST_STEPS && Number.isFinite(loss); steps++) {
      const from = point.slice();
      const before = loss + penaltyAt(from, penalty);
      const isFresh = renewGram || isWide;
      const target = newtonTarget(penalty, renewGram, steps >= USUAL_STEPS);
      // What the whole step would gain if the loss were straight. A short step that gains little says nothing by itself.
      const promised =
        dot(descent, target) - dot(descent, from) + penaltyAt(from, penalty) - penaltyAt(target, penalty);
      const length = stepToward(target, from, before, penalty);
      const gain = before - loss - penaltyAt(point, penalty);
      const isLevel = gain <= tolerance * before && promised <= 10 * Math.max(tolerance, ROUNDING) * before;
      if (isLevel || loss < negligible) {
        const coefficients = point.slice(1);
        return { intercept: point[0] - dot(coefficients, centres), coefficients };
      }
      if (!(gain > 0) && isFresh) break;
      // An old Gram matrix serves for as long as the gains shrink fast.
      renewGram =
        (size <= CHEAP_GRAM_COLUMNS && !objective.hessian) ||
        length < 1 ||
        gain <= tolerance * before ||
        gain > Math.min(lastGain / 20, before / 100);
      lastGain = gain;
    }
    return undefined;
  }

  function attempt(penalty: Penalty, tolerance?: number): LinearModel | undefined {
    try {
      const { signs } = objective;
      return converged(minimise(signs ? { ...penalty, signs } : penalty, tolerance));
    } catch (error) {
      if (!(error instanceof ConvergenceError)) throw error;
      // Where it stopped is no start for another penalty.
      point.fill(0)[0] = objective.intercept;
      [loss, renewGram] = [lossAtPoint(), true];
      return undefined;
    }
  }

  return {
    largestL1: descent.subarray(1).reduce((most, slope) => Math.max(most, Math.abs(slope)), 0),
    attempt,
    solve: (penalty, tolerance) => converged(attempt(penalty, tolerance)),
    hessian: isWide
      ? undefined
      : () => {
          [gram, factorised, renewGram] = [hessian(), undefined, false];
          return gram;
        },
  };
}
