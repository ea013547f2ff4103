// A Cox model with no penalty. A term such as a category with no events has an infinite estimate, and it alone is held back.

import type { NumberColumn } from "@islet/core";
import type { LinearPart } from "@islet/core/fitting";
import {
  extentOf,
  groupBy,
  indexOfMaximum,
  linearScores,
  momentsOf,
  type Penalty,
  type Solver,
  sumOf,
  variesOver,
} from "@islet/numeric";
import { LEAST_RIDGE } from "./cox-penalty.ts";

/** In log hazard ratio: a finite estimate moves far less than this when a faint ridge is made fainter. */
const RUNAWAY = 1;
const TOLERANCE = 1e-11;

/** The difference that a hazard ratio is read for: an indicator's one step, or a standard deviation. */
function stepOf({ values }: NumberColumn): number {
  const [least, greatest] = extentOf(values);
  return variesOver(values, 2) ? Math.sqrt(momentsOf(values).variance) : greatest - least;
}

/** For each indicator of a category that has one for every level, the position of the commonest. For any other column, -1. */
function referencesOf(columns: readonly NumberColumn[]): number[] {
  const references = columns.map(() => -1);
  const indicators = [...columns.keys()].filter((at) => columns[at].discrete);
  for (const levels of groupBy(indicators, (at) => columns[at].source).values()) {
    const shares = levels.map((at) => momentsOf(columns[at].values).mean);
    if (levels.length > 1 && Math.abs(sumOf(shares) - 1) < 1e-4)
      for (const at of levels) references[at] = levels[indexOfMaximum(shares)];
  }
  return references;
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
  const moves = faint && fainter?.map((value, at) => value - faint[at]);
  const references = referencesOf(columns);
  const changes = moves?.map((move, at) => move - (moves[references[at]] ?? 0));
  const heldBack = columns.map(
    ({ source }, at) =>
      !changes || (Math.abs(changes[at]) * steps[at] > RUNAWAY && movesScores(columns, changes, source)),
  );
  // A reference that was free would take up the effect.
  const isShrunk = (at: number): boolean =>
    heldBack[at] || heldBack.some((isHeld, other) => isHeld && references[other] === at);
  const model = solve(penaltyOf(columns.map((_, at) => (isShrunk(at) ? LEAST_RIDGE : 0))), tolerance);
  return { ...model, strength: 0, ...(heldBack.includes(true) && { heldBack }) };
}
