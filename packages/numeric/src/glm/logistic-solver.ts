import { range, sumOf, take } from "../arrays.ts";
import { converged } from "../convergence.ts";
import { prevalenceOf } from "../log-loss.ts";
import { logOdds } from "../log-odds.ts";
import type { Penalty } from "./coordinate-descent.ts";
import { type Problem, withDesign } from "./design.ts";
import { hingeStart } from "./hinge-start.ts";
import type { LinearModel } from "./linear-model.ts";
import { newtonSolver, type Solver } from "./newton.ts";

export interface LogisticProblem extends Problem {
  /** From 0 to 1. */
  readonly labels: Uint8Array | Float32Array;
  /** With the squared hinge in place of the log loss, this is a linear support vector machine. */
  readonly loss?: "squared-hinge";
}

/** A fit to so many rows starts a larger table off, and saves it most of its steps. */
const ROUGH_ROWS = 10_000;

function roughFit(problem: LogisticProblem, { l1, l2 }: Penalty): LinearModel | undefined {
  const { columns, labels, weights, loss, signs } = problem;
  const share = ROUGH_ROWS / labels.length;
  const rows = range(ROUGH_ROWS).map((at) => at / share);
  const sample = {
    loss,
    signs,
    columns: columns.map((values) => take(values, rows)),
    labels: take(labels, rows),
    weights: take(weights, rows),
  };
  // Some ridge, since a rare column may separate the classes in the sample alone.
  const ridge = Math.max(l2 * share, sumOf(sample.weights) / ROUGH_ROWS);
  const start = { intercept: 0, coefficients: new Float64Array(columns.length) };
  return prevalenceOf(sample) % 1 === 0
    ? start
    : withLogisticSolver(sample, ({ attempt }) => attempt({ l1: l1 * share, l2: ridge }, 1e-3));
}

/** The dual holds the products of all pairs of rows. */
const MOST_DUAL_ROWS = 3000;

function startFor(problem: LogisticProblem, penalty: Penalty): LinearModel | undefined {
  const rows = problem.labels.length;
  if (rows > ROUGH_ROWS * 4) return roughFit(problem, penalty);
  const suitsDual = problem.loss && rows <= Math.min(2 * problem.columns.length, MOST_DUAL_ROWS);
  return suitsDual ? hingeStart(problem, penalty.l2) : undefined;
}

/** The solver is valid until `use` returns. */
export function withLogisticSolver<Result>(
  problem: LogisticProblem,
  use: (solver: Solver) => Result,
): Result {
  const { labels, signs, loss: name = "log" } = problem;
  const prevalence = prevalenceOf(problem);
  const intercept = name === "log" ? logOdds(prevalence) : 2 * prevalence - 1;
  return withDesign(problem, (design) => {
    const loss = design.lossOfLabels(name, labels);
    return use(
      newtonSolver({ design, signs, intercept, loss, start: (penalty) => startFor(problem, penalty) }),
    );
  });
}

/** Nothing, unless the fit converges. */
export function attemptLogistic(problem: LogisticProblem, penalty: Penalty): LinearModel | undefined {
  return withLogisticSolver(problem, (solver) => solver.attempt(penalty));
}

export function fitLogistic(problem: LogisticProblem, penalty: Penalty): LinearModel {
  return converged(attemptLogistic(problem, penalty));
}
