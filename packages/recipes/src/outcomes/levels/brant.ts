// Brant's (1990) test of proportional odds: do separate logistic regressions of the cuts have the same coefficients?

import { countedSum } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { chiSquaredTail, intervalVariance, patientWeights, unitsOf } from "@islet/evaluation";
import {
  areEqual,
  attemptLogistic,
  dot,
  gramOf,
  linearScores,
  logistic,
  meanOf,
  range,
  ridgeSolver,
  rowOfGram,
  sumOf,
} from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import type { Regression } from "../methods.ts";

/** The p-values for all terms together, and for each. */
export interface Proportional {
  readonly p: number;
  readonly terms: readonly number[];
}

/** Cuts times terms. */
const MOST_COEFFICIENTS = 600;

/** A term's coefficient at a cut, less that at the cut below. */
type Step = readonly [cut: number, term: number];

/**
 * With weights, clusters or a patient's several rows, each statistic is divided by its mean design effect, as by Rao and Scott.
 * A Wald test on the sandwich itself would reject too often, with so many degrees of freedom.
 */
export function brantTest({ columns, data }: Regression): Proportional | undefined {
  const { level, names } = levelsOf(data);
  const [rows, cuts, patients] = [level.length, names.length - 1, countedSum(data)];
  if (cuts < 2 || cuts * columns.length > Math.min(MOST_COEFFICIENTS, patients / 2)) return undefined;
  const scale = patients / sumOf(data.weights);
  const weights = data.weights.map((weight) => weight * scale);
  const all = [new Float32Array(rows).fill(1), ...columns];
  // A faint ridge. A term that separates one cut, or is a sum of others, then gets a large variance, and adds nothing.
  const ridge = Math.max(1e-3, 1e-6 * patients);

  const fits = Array.from(range(cuts)).flatMap((cut) => {
    const labels = level.map((own) => Number(own > cut));
    const model = attemptLogistic({ columns, labels, weights, needsGram: true }, { l1: 0, l2: ridge });
    if (!model) return [];
    const risks = linearScores(model, columns, rows).map(logistic);
    const curvatures = risks.map((risk, row) => weights[row] * risk * (1 - risk));
    const solve = ridgeSolver(gramOf(all, curvatures), (at) => (at > 0 ? ridge : 0));
    /** The inverse information's row for each term. */
    const inverse = columns.map((_, term) => solve(all.map((_, at) => Number(at === term + 1))));
    return { ...model, labels, risks, inverse };
  });
  if (fits.length < cuts) return undefined;

  /** [higher cut][lower cut][its term][the lower's term] */
  const blocks = fits.map((high, cut) =>
    fits.slice(0, cut + 1).map((low) => {
      if (low === high) return high.inverse.map((row) => row.subarray(1));
      const gram = gramOf(
        all,
        high.risks.map((risk, row) => weights[row] * risk * (1 - low.risks[row])),
      );
      return high.inverse.map((left) => {
        const product = left.map((_, at) => dot(left, rowOfGram(gram, at)));
        return Float64Array.from(low.inverse, (right) => dot(product, right));
      });
    }),
  );
  const between = (cut: number, term: number, other: number, its: number): number =>
    cut >= other ? blocks[cut][other][term][its] : blocks[other][cut][its][term];
  const covariance = ([a, i]: Step, [b, j]: Step): number =>
    between(a, i, b, j) - between(a - 1, i, b, j) - between(a, i, b - 1, j) + between(a - 1, i, b - 1, j);

  const units = unitsOf(data);
  const isGrouped =
    data.sampling !== undefined || units.sums[0].count < rows || !areEqual(patientWeights(data));
  function designEffect(step: Step): number {
    const [high, low] = [step[0], step[0] - 1].map((cut) => {
      const { inverse, labels, risks } = fits[cut];
      const direction = { intercept: inverse[step[1]][0], coefficients: inverse[step[1]].subarray(1) };
      return linearScores(direction, columns, rows).map(
        (value, row) => value * weights[row] * (labels[row] - risks[row]),
      );
    });
    // The sandwich is too narrow where a term is separated, so it may only weaken the test.
    return Math.max(
      1,
      intervalVariance(
        high.map((value, row) => value - low[row]),
        units,
      ) / covariance(step, step),
    );
  }

  function pOf(steps: readonly Step[], effect: number): number {
    const [size, width] = [steps.length, padded(steps.length)];
    const values = new Float64Array(width * width);
    for (const [at, step] of steps.entries())
      values.set(
        steps.map((other) => covariance(step, other)),
        at * width,
      );
    const gaps = steps.map(([cut, term]) => fits[cut].coefficients[term] - fits[cut - 1].coefficients[term]);
    return chiSquaredTail(dot(ridgeSolver({ values, size, width }, () => 0)(gaps), gaps) / effect, size);
  }

  const steps = columns.map((_, term) => fits.slice(1).map((_, below): Step => [below + 1, term]));
  const effects = steps.map((own) => (isGrouped ? meanOf(own.map(designEffect)) : 1));
  return { p: pOf(steps.flat(), meanOf(effects)), terms: steps.map((own, term) => pOf(own, effects[term])) };
}
