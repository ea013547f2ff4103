// A logistic regression on a few columns of bins, from a good guess. The bootstrap makes thousands, and the general solver takes
// longer to set up than these steps take.

import { dot, type LinearModel, linearScores, math, sumOf } from "@islet/numeric";
import type { Bins } from "./recalibration.ts";

/** Steps end once one gains this little for each unit of weight, and moves no log odds far, as it would on the way to infinity. */
const [LEAST_GAIN, LAST_MOVE] = [1e-6, 0.5];
const MOST_STEPS = 8;

/** Solves a positive definite system in place. Each row ends with its right-hand side. */
function solved(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries())
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  return rows.map((row, at) => row[rows.length] / row[at]);
}

function productOf(one: Float32Array, other: Float32Array, weights: Float64Array): number {
  let total = 0;
  for (let row = 0; row < weights.length; row++) total += weights[row] * one[row] * other[row];
  return total;
}

/** Undefined if the guess was not close enough. The intercept has no ridge. With `fixed`, the coefficients stay as they are. */
export function fitNear(
  { labels, weights }: Bins,
  columns: readonly Float32Array[],
  ridge: number,
  guess: LinearModel,
  { fixed = false } = {},
): LinearModel | undefined {
  const count = weights.length;
  const ones = new Float32Array(count).fill(1);
  const free = fixed ? [ones] : [ones, ...columns];
  const point = [guess.intercept, ...guess.coefficients];
  const scores = linearScores(guess, columns, count);
  const [residuals, curvatures] = [new Float64Array(count), new Float64Array(count)];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    for (let row = 0; row < count; row++) {
      const risk = 1 / (1 + math.exp(-scores[row]));
      residuals[row] = weights[row] * (labels[row] - risk);
      curvatures[row] = weights[row] * risk * (1 - risk);
    }
    const system = free.map((one, at) => [
      ...free.map((other, place) => productOf(one, other, curvatures) + (at > 0 && at === place ? ridge : 0)),
      productOf(one, ones, residuals) - (at > 0 ? ridge * point[at] : 0),
    ]);
    const slopes = system.map((row) => row[free.length]);
    let longest = 0;
    const step = solved(system);
    for (let row = 0; row < count; row++) {
      let move = 0;
      for (let at = 0; at < free.length; at++) move += step[at] * free[at][row];
      scores[row] += move;
      longest = Math.max(longest, Math.abs(move));
    }

    for (const [at, distance] of step.entries()) point[at] += distance;
    if (longest < LAST_MOVE && Math.abs(dot(step, slopes)) < LEAST_GAIN * sumOf(weights))
      return { intercept: point[0], coefficients: new Float64Array(point.slice(1)) };
  }
  return undefined;
}
