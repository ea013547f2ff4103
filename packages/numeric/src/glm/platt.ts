import { sumOf } from "../arrays.ts";
import { momentsOf } from "../columns/statistics.ts";
import type { Outcomes } from "../log-loss.ts";
import { logistic } from "../log-odds.ts";
import { fitLogistic } from "./logistic-solver.ts";

/** A logistic curve from scores to risks. */
export interface Platt {
  readonly intercept: number;
  readonly slope: number;
}

/** Platt's softened labels keep the curve finite when the classes separate. If it `rises`, its slope is never negative. */
export function fitPlatt(given: ArrayLike<number>, { labels, weights }: Outcomes, rises = false): Platt {
  const scores = new Float32Array(given);
  const positives = sumOf(labels);
  const soft = [1 / (labels.length - positives + 2), (positives + 1) / (positives + 2)];
  const targets = new Float32Array(labels.length);
  for (let row = 0; row < labels.length; row++) targets[row] = soft[labels[row]];
  const l2 = 1e-6 * (momentsOf(scores, weights).variance + 1e-6);
  const problem = { columns: [scores], labels: targets, weights, signs: rises ? [1] : undefined };
  const { intercept, coefficients } = fitLogistic(problem, { l1: 0, l2 });
  return { intercept, slope: coefficients[0] };
}

export function plattRisk({ intercept, slope }: Platt, score: number): number {
  return logistic(intercept + slope * score);
}
