// Intervals for one of a regression's sums, from the information of all of them.

import { countedSum } from "@islet/core";
import { levelsOf } from "@islet/core/outcomes";
import { intervalVariance, normalInterval, patientWeights, unitsOf } from "@islet/evaluation";
import {
  areEqual,
  dot,
  type Gram,
  gramOf,
  linearScores,
  logistic,
  math,
  NO_ESTIMATE,
  ridgeSolver,
  rowOfGram,
  sumOf,
} from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import { type Intervals, isAliased } from "../../results/equation-intervals.ts";
import type { Regression } from "../methods.ts";

type Joint = NonNullable<Regression["joint"]>;

/** The log likelihood's derivatives by each row's sums. Weights are included. */
interface Derivatives {
  /** [sums][rows] */
  readonly slopes: readonly Float64Array[];
  /** The size of the second derivative by two sums, of which `one` is not the lower. It is negative only if they are the same. Undefined where it is 0. */
  curvature(one: number, other: number): Float64Array | undefined;
}

function ofMultinomial(scores: Joint["scores"], level: Uint8Array, weights: Float64Array): Derivatives {
  const most = weights.map((_, row) => scores.reduce((greatest, own) => Math.max(greatest, own[row]), 0));
  const odds = scores.map((own) => own.map((score, row) => math.exp(score - most[row])));
  const totals = most.map((shift, row) => odds.reduce((total, own) => total + own[row], math.exp(-shift)));
  const risks = odds.map((own) => own.map((value, row) => value / totals[row]));
  return {
    slopes: risks.map((own, at) =>
      own.map((risk, row) => weights[row] * (Number(level[row] === at + 1) - risk)),
    ),
    curvature: (one, other) =>
      risks[one].map((risk, row) => weights[row] * risk * (one === other ? 1 - risk : risks[other][row])),
  };
}

/** A row has a part only in the cuts on either side of its grade. */
function ofOrdinal(scores: Joint["scores"], level: Uint8Array, weights: Float64Array): Derivatives {
  // For each grade, from the gap between its cuts. The lowest and highest have only one.
  const odds = [0, ...scores.slice(1).map((own, at) => 1 / math.expm1(scores[at][0] - own[0])), 0];
  const sideOf = (cut: number, row: number): number =>
    level[row] === cut + 1 ? 1 : level[row] === cut ? -1 : 0;
  const bendOf = (row: number): number => odds[level[row]] * (1 + odds[level[row]]);
  return {
    slopes: scores.map((own, cut) =>
      own.map((score, row) => {
        const side = sideOf(cut, row);
        return side && side * weights[row] * (logistic(-side * score) + odds[level[row]]);
      }),
    ),
    curvature(one, other) {
      if (one - other > 1) return undefined;
      return weights.map((weight, row) => {
        if (!sideOf(one, row) || !sideOf(other, row)) return 0;
        const risk = logistic(scores[one][row]);
        return weight * (bendOf(row) + (one === other ? risk * (1 - risk) : 0));
      });
    },
  };
}

/** Where a sum's intercept, at 0, or one of its terms lies among all the parameters. */
function placeOf({ sums, parallel, terms }: Joint, sum: number, term: number): number {
  if (!parallel) return sum * (terms.length + 1) + term;
  return term === 0 ? sum : sums.length + term - 1;
}

function informationOf(joint: Joint, columns: readonly Float32Array[], { curvature }: Derivatives): Gram {
  const size = placeOf(joint, joint.sums.length - 1, columns.length) + 1;
  const width = padded(size);
  const values = new Float64Array(width * width);
  const all = [new Float32Array(joint.scores[0].length).fill(1), ...columns];
  for (const one of joint.sums.keys())
    for (let other = 0; other <= one; other++) {
      const sizes = curvature(one, other);
      if (!sizes) continue;
      const gram = gramOf(all, sizes);
      for (const i of all.keys())
        for (const [j, value] of rowOfGram(gram, i).entries()) {
          const [row, column] = [placeOf(joint, one, i), placeOf(joint, other, j)];
          values[row * width + column] += one === other ? value : -value;
          if (one !== other) values[column * width + row] -= value;
        }
    }
  return { values, size, width };
}

type Solve = (target: Float64Array) => Float64Array;

/** Every sum of a fit asks for the same information. */
const solvers = new WeakMap<Joint["sums"], { readonly terms: string; readonly solve: Solve }>();

export function jointIntervals({ joint, columns, data }: Regression): Intervals {
  if (!joint) throw new Error("A regression of levels has a sum for each");
  const { sums, place, parallel, scores } = joint;
  const { rows } = data.table;
  const derivatives = (parallel ? ofOrdinal : ofMultinomial)(scores, levelsOf(data).level, data.weights);
  const [terms, known] = [JSON.stringify(joint.terms), solvers.get(sums)];
  const solve =
    known?.terms === terms ? known.solve : ridgeSolver(informationOf(joint, columns, derivatives), () => 0);
  solvers.set(sums, { terms, solve });

  /** How far each row moves an estimate. */
  function influences(direction: Float64Array): Float64Array {
    const total = new Float64Array(rows);
    let moved: Float64Array | undefined;
    for (const [sum, slopes] of derivatives.slopes.entries()) {
      const [own, first] = [0, 1].map((term) => placeOf(joint as Joint, sum, term));
      const coefficients = direction.subarray(first, first + columns.length);
      if (!moved || !parallel) moved = linearScores({ intercept: 0, coefficients }, columns, rows);
      for (let row = 0; row < rows; row++) total[row] += slopes[row] * (direction[own] + moved[row]);
    }
    return total;
  }

  const [units, each] = [unitsOf(data), patientWeights(data)];
  const meanWeight = sumOf(data.weights) / countedSum(data);
  // If rows are one patient's or one cluster's, or have weights, the variance is the sandwich.
  const isGrouped = data.sampling !== undefined || units.sums[0].count < rows || !areEqual(each);
  return {
    method: "wald",
    around(value, contrast) {
      const whole = new Float64Array(placeOf(joint, sums.length - 1, columns.length) + 1);
      for (const [term, weight] of contrast.entries()) whole[placeOf(joint, place, term)] = weight;
      const direction = solve(whole);
      const variance = meanWeight * dot(direction, whole);
      if (isAliased(columns, contrast, variance)) return { ...NO_ESTIMATE, value };
      return normalInterval(value, isGrouped ? intervalVariance(influences(direction), units) : variance);
    },
  };
}
