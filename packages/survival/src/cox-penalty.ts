// How strongly a Cox model is shrunk.

import type { CoxProblem, Gram, LinearModel, Penalty } from "@islet/numeric";
import { coxLoss, dot, indexOfMinimum, range, ridgeSolver, sumOf, withCoxSolver } from "@islet/numeric";

/** As for logistic regression: a normal prior that allows hazard ratios of 15. It keeps a level with no events finite. */
export const LEAST_RIDGE = 0.5;
const MOST_RIDGE = 1e6;
const PATH_STEPS = 12;

/** The ridge under which the data are likeliest, by MacKay's (1992) updates on the quadratic round a first fit. It needs no folds. */
export function ridgeByEvidence(first: LinearModel, firstRidge: number, hessian: Gram): number {
  const { values, size, width } = hessian;
  const point = Float64Array.of(0, ...first.coefficients);
  const target = point.map(
    (own, at) => firstRidge * own + dot(point, values.subarray(at * width, at * width + size)),
  );
  let ridge = firstRidge;
  for (let round = 0, before = 0; round < 30 && Math.abs(ridge - before) > 0.03 * ridge; round++) {
    const solve = ridgeSolver(hessian, () => ridge);
    const coefficients = solve(target);
    const trace = sumOf(
      first.coefficients.map((_, at) => solve(point.map((_own, other) => Number(other === at + 1)))[at + 1]),
    );
    before = ridge;
    ridge = Math.min(
      MOST_RIDGE,
      Math.max(LEAST_RIDGE, (size - 1 - ridge * trace) / dot(coefficients, coefficients) || MOST_RIDGE),
    );
  }
  return ridge;
}

/** The strength with the best held-out partial likelihood, from `strongest` down by a factor of 2 at each step. */
export function strengthByFolds(
  folds: readonly (readonly [training: CoxProblem, heldOut: CoxProblem])[],
  strongest: number,
  penaltyOf: (strength: number) => Penalty,
): number {
  const path = Array.from(range(PATH_STEPS), (step) => strongest / 2 ** step);
  const losses = path.map(() => 0);
  for (const [training, heldOut] of folds) {
    withCoxSolver(training, ({ solve }) => {
      for (let step = 0, least = Infinity, loss = 0; step < path.length; step++) {
        // Once the fit is plainly overfitting, weaker penalties are slow to solve and no better.
        if (!(loss > 1.05 * least)) loss = coxLoss(heldOut, solve(penaltyOf(path[step]), 1e-5));
        least = Math.min(least, loss);
        losses[step] += loss;
      }
    });
  }
  return path[indexOfMinimum(losses)];
}
