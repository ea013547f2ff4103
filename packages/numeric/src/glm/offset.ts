import { ConvergenceError } from "../convergence.ts";
import { type Outcomes, prevalenceOf } from "../log-loss.ts";
import { logistic } from "../log-odds.ts";

const MOST_STEPS = 200;

/** The intercept of a logistic regression with these log odds as its offset. It is NaN if there is only one outcome. */
export function interceptBeside(outcomes: Outcomes<ArrayLike<number>>, offsets: Float64Array): number {
  const { labels, weights } = outcomes;
  if (!(prevalenceOf(outcomes) % 1 > 0)) return Number.NaN;
  let [low, high] = [-Infinity, Infinity];
  for (let steps = 0, intercept = 0; steps < MOST_STEPS; steps++) {
    let [slope, curvature] = [0, 0];
    for (let row = 0; row < labels.length; row++) {
      const risk = logistic(offsets[row] + intercept);
      slope += weights[row] * (labels[row] - risk);
      curvature += weights[row] * risk * (1 - risk);
    }
    const step = slope === 0 ? 0 : slope / curvature;
    if (Math.abs(step) < 1e-5) return intercept + step;
    if (slope > 0) low = intercept;
    else high = intercept;
    // Newton's step may at most double the distance covered, and gives way to bisection if it leaves the bracket.
    const next = intercept + Math.sign(step) * Math.min(Math.abs(step), Math.max(1, Math.abs(intercept)));
    intercept = next > low && next < high ? next : (low + high) / 2;
  }
  throw new ConvergenceError("The intercept did not converge.");
}
