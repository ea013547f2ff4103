// A Cox model with no penalty. A term such as a category with no events has an infinite estimate, and it alone is held back.

import type { NumberColumn } from "@islet/core";
import type { LinearPart } from "@islet/core/fitting";
import { extentOf, linearScores, momentsOf, type Penalty, type Solver, variesOver } from "@islet/numeric";
import { LEAST_RIDGE } from "./cox-penalty.ts";

/** In log hazard ratio: a finite estimate moves far less than this when a faint ridge is made fainter. */
const RUNAWAY = 1;
const TOLERANCE = 1e-11;

/** The difference that a hazard ratio is read for: an indicator's one step, or a standard deviation. */
function stepOf({ values }: NumberColumn): number {
  const [least, greatest] = extentOf(values);
  return variesOver(values, 2) ? Math.sqrt(momentsOf(values).variance) : greatest - least;
}

/** A spline's terms are so alike that their coefficients can move far while their sum stays. */
function movesScores(columns: readonly NumberColumn[], changes: Float64Array, source: string): boolean {
  const coefficients = changes.map((change, at) => (columns[at].source === source ? change : 0));
  const all = columns.map(({ values }) => values);
  const [least, greatest] = extentOf(
    new Float32Array(linearScores({ intercept: 0, coefficients }, all, all[0].length)),
  );
  return greatest - least > RUNAWAY;
}

export function fitUnpenalised(
  { attempt, solve, hessian }: Solver,
  columns: readonly NumberColumn[],
): LinearPart {
  const steps = columns.map(stepOf);
  const tolerance = hessian ? TOLERANCE : undefined;
  const penaltyOf = (ridges: readonly number[]): Penalty => ({
    l1: 0,
    l2: 0,
    leastL2: Float64Array.from(steps, (step, at) => ridges[at] * step ** 2),
  });
  // Some ridge stays in both, or columns that only repeat each other could drift apart.
  const [faint, fainter] = [1e-3, 1e-6].map(
    (ridge) => attempt(penaltyOf(steps.map(() => ridge)), tolerance)?.coefficients,
  );
  const changes = faint && fainter?.map((value, at) => value - faint[at]);
  const runaway = columns.filter(
    ({ source }, at) =>
      !changes || (Math.abs(changes[at]) * steps[at] > RUNAWAY && movesScores(columns, changes, source)),
  );
  // A category's other indicators would take up the effect.
  const heldBack = columns.map((column) =>
    runaway.some(
      (other) => other === column || (other.discrete && column.discrete && other.source === column.source),
    ),
  );
  const model = solve(penaltyOf(heldBack.map((isHeld) => (isHeld ? LEAST_RIDGE : 0))), tolerance);
  return { ...model, strength: 0, ...(runaway.length > 0 && { heldBack }) };
}
