// How strongly a Cox model is shrunk.

import {
  addPathLosses,
  type CoxProblem,
  coxLoss,
  type Gram,
  indexOfMinimum,
  type LinearModel,
  type Penalty,
  range,
  ridgesByEvidence,
  withCoxSolver,
} from "@islet/numeric";

/** As for logistic regression: a normal prior that allows hazard ratios of 15. It keeps a level with no events finite. */
export const LEAST_RIDGE = 0.5;
const MOST_RIDGE = 1e6;
const PATH_STEPS = 12;
const PATIENCE = { setbacks: 1, margin: 1.05 };

/** One ridge for all columns, from a first fit. */
export function ridgeByEvidence(first: LinearModel, firstRidge: number, hessian: Gram): number {
  const ridges = new Float64Array(first.coefficients.length).fill(firstRidge);
  const all = { columns: [...ridges.keys()], family: 0 };
  const options = { rounds: 10, pooling: 0, bounds: [LEAST_RIDGE, MOST_RIDGE] } as const;
  return ridgesByEvidence(first, ridges, hessian, [all], options)[0];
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
    withCoxSolver(training, ({ attempt }) =>
      addPathLosses(losses, PATIENCE, (step) => {
        const model = attempt(penaltyOf(path[step]), 1e-5);
        return model ? coxLoss(heldOut, model) : Infinity;
      }),
    );
  }
  return path[indexOfMinimum(losses)];
}
