import { logistic, logitLoss, type Outcomes, sumOf } from "@islet/numeric";

const MOST_STEPS = 50;
const SWEEPS = 500;
const ENOUGH_GAIN = 1e-9;

/** A loss at some weights, with its gradient and Hessian. */
export interface Quadratic {
  loss: number;
  slopes: number[];
  curvatures: number[][];
}

/** The penalty on unequal weights, to which the rows' losses are added. */
export function penaltyAt(point: readonly number[], shrinkage: number): Quadratic {
  const equal = 1 / point.length;
  return {
    loss: (shrinkage / 2) * sumOf(point.map((weight) => (weight - equal) ** 2)),
    slopes: point.map((weight) => shrinkage * (weight - equal)),
    curvatures: point.map((_, i) => point.map((_, j) => (i === j ? shrinkage : 0))),
  };
}

/**
 * The weights w >= 0 that minimise the summed log loss of `offset + scores · w`, plus
 * `shrinkage / 2 * |w - equal shares|²`. `scores` is [members][rows].
 */
export function blendWeights(
  scores: readonly Float64Array[],
  offset: number,
  { labels, weights }: Outcomes,
  shrinkage: number,
): number[] {
  function quadraticAt(point: readonly number[]): Quadratic {
    let { loss, slopes, curvatures } = penaltyAt(point, shrinkage);
    for (let row = 0; row < labels.length; row++) {
      let logit = offset;
      for (let i = 0; i < point.length; i++) logit += point[i] * scores[i][row];
      const risk = logistic(logit);
      loss += weights[row] * logitLoss(labels[row], logit);
      for (let i = 0; i < point.length; i++) {
        const score = weights[row] * scores[i][row];
        slopes[i] += score * (risk - labels[row]);
        for (let j = 0; j < point.length; j++) curvatures[i][j] += score * risk * (1 - risk) * scores[j][row];
      }
    }
    return { loss, slopes, curvatures };
  }

  return bestWeights(scores.length, quadraticAt);
}

/** Newton's method, from equal shares. Each step minimises the quadratic by coordinates, which keeps the weights from going negative. */
export function bestWeights(count: number, quadraticAt: (point: readonly number[]) => Quadratic): number[] {
  let point = Array.from({ length: count }, () => 1 / count);
  let here = quadraticAt(point);
  for (let step = 0, reach = 1; step < MOST_STEPS; step++) {
    const moves = point.map(() => 0);
    for (let turn = 0; turn < SWEEPS * point.length; turn++) {
      const i = turn % point.length;
      const slope = here.curvatures[i].reduce(
        (total, curvature, j) => total + curvature * moves[j],
        here.slopes[i],
      );
      moves[i] = Math.max(-point[i], moves[i] - slope / here.curvatures[i][i]);
    }
    const next = point.map((weight, i) => weight + reach * moves[i]);
    const there = quadraticAt(next);
    if (Math.abs(here.loss - there.loss) < ENOUGH_GAIN * here.loss) return next;
    if (there.loss < here.loss) [point, here, reach] = [next, there, 1];
    else reach /= 2;
  }
  return point;
}
