import { range, sumOf, take } from "../arrays.ts";
import { momentsOf, rescaled } from "../column-statistics.ts";
import { prevalenceOf } from "../dataset.ts";
import { GRAM_BLOCK, withKernels } from "../kernels.ts";
import { logOdds } from "../log-odds.ts";
import { padded } from "../workspace.ts";
import { ridgeSolver } from "./cholesky.ts";
import { conjugateStep } from "./conjugate-gradients.ts";
import { type Coordinates, descend, gramCoordinates, type Penalty, ridgeAt } from "./coordinate-descent.ts";
import { hingeStart } from "./hinge-start.ts";
import type { LinearModel } from "./linear-model.ts";

export interface LogisticProblem {
  readonly columns: readonly Float32Array[];
  /** From 0 to 1. */
  readonly labels: Uint8Array | Float32Array;
  readonly weights: Float64Array;
  /** With the squared hinge in place of the log loss, this is a linear support vector machine. */
  readonly loss?: "squared-hinge";
}

export interface LogisticSolver {
  /** The least l1 penalty at which every coefficient is zero. */
  readonly largestL1: number;
  /** Starts from the last solution. It stops when a step would gain less than `tolerance` of the loss. */
  solve(penalty: Penalty, tolerance?: number): LinearModel;
}

const MOST_STEPS = 100;
/** Past this, or past a quarter of the rows, a Gram matrix costs more than work on the columns themselves. */
const MOST_GRAM_COLUMNS = 600;
/** Up to this, its exact steps are worth their cost on any table. */
const FEW_COLUMNS = 150;
/** Up to this, a new Gram matrix costs no more than the rest of a step. */
const CHEAP_GRAM_COLUMNS = 12;

/** Copies a column less about its mean, which keeps single-precision products accurate. Returns that centre. */
function centre(values: Float32Array, out: Float32Array): number {
  const mean = Math.fround(momentsOf(values.subarray(0, 2048)).mean);
  rescaled(values, mean, 1, out);
  out.fill(0, values.length);
  return mean;
}

/** A fit to so many rows starts a larger table off, and saves it most of its steps. */
const ROUGH_ROWS = 10_000;

function roughFit(problem: LogisticProblem, { l1, l2 }: Penalty): LinearModel {
  const { columns, labels, weights } = problem;
  const share = ROUGH_ROWS / labels.length;
  const rows = range(ROUGH_ROWS).map((at) => at / share);
  const sample = {
    ...problem,
    columns: columns.map((values) => take(values, rows)),
    labels: take(labels, rows),
    weights: take(weights, rows),
  };
  // Some ridge, since a rare column may separate the classes in the sample alone.
  const ridge = Math.max(l2 * share, sumOf(sample.weights) / ROUGH_ROWS);
  const start = { intercept: 0, coefficients: new Float64Array(columns.length) };
  return prevalenceOf(sample) % 1 === 0
    ? start
    : withLogisticSolver(sample, ({ solve }) => solve({ l1: l1 * share, l2: ridge }, 1e-3));
}

/** The dual holds the products of all pairs of rows. */
const MOST_DUAL_ROWS = 3000;

function startFor(problem: LogisticProblem, penalty: Penalty): LinearModel | undefined {
  const rows = problem.labels.length;
  if (rows > ROUGH_ROWS * 4) return roughFit(problem, penalty);
  const suitsDual = problem.loss && rows <= Math.min(2 * problem.columns.length, MOST_DUAL_ROWS);
  return suitsDual ? hingeStart(problem, penalty.l2) : undefined;
}

function penaltyAt(point: Float64Array, penalty: Penalty): number {
  let total = 0;
  for (let at = 1; at < point.length; at++)
    total += penalty.l1 * Math.abs(point[at]) + (ridgeAt(penalty, at) / 2) * point[at] ** 2;
  return total;
}

/** Penalised logistic regression by proximal Newton steps. The solver is valid until `use` returns. */
export function withLogisticSolver<Result>(
  problem: LogisticProblem,
  use: (solver: LogisticSolver) => Result,
): Result {
  const rows = padded(problem.labels.length, 16);
  const size = problem.columns.length + 1;
  const wide = size > Math.min(MOST_GRAM_COLUMNS, Math.max(FEW_COLUMNS, rows / 4));
  const width = wide ? 0 : padded(size);
  const layout = {
    x: [Float32Array, rows * size, "uncleared"],
    labels: [Float32Array, rows],
    weights: [Float64Array, rows],
    logits: [Float64Array, rows],
    residuals: [Float64Array, rows],
    curvatures: [Float32Array, rows],
    point: [Float64Array, size],
    downhill: [Float64Array, size],
    direction: [Float64Array, size],
    product: [Float64Array, size],
    scratch: [Float32Array, wide ? rows : width * GRAM_BLOCK],
    gram: [Float64Array, width * width],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const {
      x,
      labels,
      weights,
      logits,
      residuals,
      curvatures,
      point,
      downhill,
      direction,
      product,
      scratch,
    } = arrays;
    const gram = { values: arrays.gram, size, width };
    x.fill(1, 0, rows);
    const means = problem.columns.map((values, column) =>
      centre(values, x.subarray((column + 1) * rows, (column + 2) * rows)),
    );
    labels.set(problem.labels);
    weights.set(problem.weights);

    const lossTerms = problem.loss ? kernels.squaredHingeTerms : kernels.logisticTerms;
    let factorised: { readonly l2: number; readonly solve: ReturnType<typeof ridgeSolver> } | undefined;

    function lossAtPoint(): number {
      kernels.combineColumns(x.byteOffset, rows, size, point.byteOffset, logits.byteOffset);
      const terms = [residuals.byteOffset, curvatures.byteOffset] as const;
      const loss = lossTerms(logits.byteOffset, labels.byteOffset, weights.byteOffset, rows, ...terms);
      kernels.dotColumns(x.byteOffset, rows, size, residuals.byteOffset, downhill.byteOffset);
      return loss;
    }

    function diagonal(): Float64Array {
      kernels.hessianDiagonal(x.byteOffset, rows, size, curvatures.byteOffset, product.byteOffset);
      return product.slice();
    }

    function timesHessian(vector: Float64Array): Float64Array {
      direction.set(vector);
      kernels.hessianProduct(
        x.byteOffset,
        rows,
        size,
        curvatures.byteOffset,
        direction.byteOffset,
        scratch.byteOffset,
        product.byteOffset,
      );
      return product;
    }

    function columnCoordinates(): Coordinates {
      const address = (column: number): number => x.byteOffset + column * rows * 4;
      return {
        curvatures: diagonal(),
        slope(column) {
          kernels.dotColumns(address(column), rows, 1, residuals.byteOffset, product.byteOffset);
          return product[0];
        },
        move: (column, distance) =>
          kernels.subtractWeighted(
            address(column),
            curvatures.byteOffset,
            rows,
            distance,
            residuals.byteOffset,
          ),
      };
    }

    /** The minimum of the quadratic model around the point. */
    function newtonTarget(penalty: Penalty, renewGram: boolean): Float64Array {
      const ridge = (position: number): number => ridgeAt(penalty, position);
      const pulls = downhill.map((pull, at) => pull - ridge(at) * point[at]);
      const after = (step: Float64Array): Float64Array => step.map((distance, at) => point[at] + distance);
      if (wide && penalty.l1 > 0) return descend(point, columnCoordinates(), penalty);
      if (wide)
        return after(
          conjugateStep(
            pulls,
            pulls.map((_, at) => ridge(at)),
            diagonal(),
            timesHessian,
          ),
        );
      if (renewGram) {
        kernels.weightedGram(
          x.byteOffset,
          rows,
          size,
          curvatures.byteOffset,
          scratch.byteOffset,
          gram.values.byteOffset,
        );
      }
      if (penalty.l1 > 0) return descend(point, gramCoordinates(gram, downhill), penalty);
      if (renewGram || factorised?.l2 !== penalty.l2)
        factorised = { l2: penalty.l2, solve: ridgeSolver(gram, ridge) };
      return after(factorised.solve(pulls));
    }

    point[0] = problem.loss ? 2 * prevalenceOf(problem) - 1 : logOdds(prevalenceOf(problem));
    let loss = lossAtPoint();
    const negligible = loss * 1e-10;
    let renewGram = true;
    let cold = true;
    const shiftOf = (coefficients: Float64Array): number =>
      sumOf(coefficients.map((coefficient, column) => coefficient * means[column]));

    function solve(penalty: Penalty, tolerance = wide ? 1e-6 : 1e-9): LinearModel {
      const start = cold && startFor(problem, penalty);
      if (start) {
        const { intercept, coefficients } = start;
        point.set([intercept + shiftOf(coefficients), ...coefficients]);
        loss = lossAtPoint();
      }
      cold = false;
      let lastGain = Infinity;
      for (let steps = 0; steps < MOST_STEPS; steps++) {
        const from = point.slice();
        const before = loss + penaltyAt(from, penalty);
        const target = newtonTarget(penalty, renewGram);
        let length = 1;
        for (; length > 1e-6; length /= 2) {
          for (let at = 0; at < size; at++) point[at] = from[at] + length * (target[at] - from[at]);
          loss = lossAtPoint();
          if (loss + penaltyAt(point, penalty) <= before * (1 + 1e-12)) break;
        }
        const gain = before - loss - penaltyAt(point, penalty);
        if (gain <= tolerance * before || loss < negligible) break;
        // An old Gram matrix serves for as long as the gains shrink fast.
        renewGram = size <= CHEAP_GRAM_COLUMNS || length < 1 || gain > Math.min(lastGain / 20, before / 100);
        lastGain = gain;
      }
      const coefficients = point.slice(1);
      return { intercept: point[0] - shiftOf(coefficients), coefficients };
    }

    const largestL1 = downhill.subarray(1).reduce((most, pull) => Math.max(most, Math.abs(pull)), 0);
    return use({ largestL1, solve });
  });
}

export function fitLogistic(problem: LogisticProblem, penalty: Penalty): LinearModel {
  return withLogisticSolver(problem, (solver) => solver.solve(penalty));
}
