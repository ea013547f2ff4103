import { sumOf } from "../arrays.ts";
import { momentsOf } from "../column-statistics.ts";
import type { Dataset } from "../dataset.ts";
import { logistic } from "../log-odds.ts";
import { add, clamp, div, log, mul, sigmoid, sub } from "../tensor/math.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { fitLogistic } from "./logistic-solver.ts";

/** A logistic curve from scores to risks. */
export interface Platt {
  readonly intercept: number;
  readonly slope: number;
}

/** Platt's softened labels keep the curve finite when the classes separate. */
export function fitPlatt(
  given: ArrayLike<number>,
  { labels, weights }: Pick<Dataset, "labels" | "weights">,
): Platt {
  const scores = new Float32Array(given);
  const positives = sumOf(labels);
  const soft = [1 / (labels.length - positives + 2), (positives + 1) / (positives + 2)];
  const targets = new Float32Array(labels.length);
  for (let row = 0; row < labels.length; row++) targets[row] = soft[labels[row]];
  const l2 = 1e-6 * (momentsOf(scores, weights).variance + 1e-6);
  const { intercept, coefficients } = fitLogistic(
    { columns: [scores], labels: targets, weights },
    { l1: 0, l2 },
  );
  return { intercept, slope: coefficients[0] };
}

export function plattRisk({ intercept, slope }: Platt, score: number): number {
  return logistic(intercept + slope * score);
}

export function plattGraph({ intercept, slope }: Platt, score: Tensor): Tensor {
  return sigmoid(add(mul(score, slope), intercept));
}

/** `logOddsWithin`, as a graph. */
export function logOddsGraph(risk: Tensor, floor: number): Tensor {
  const bounded = clamp(risk, floor, 1 - floor);
  return log(div(bounded, sub(1, bounded)));
}
