// A regression's columns in the kernels' memory: centred, after a column of ones.
import { bounded, range } from "../arrays.ts";
import { momentsOf, rescaled } from "../columns/statistics.ts";
import { withKernels } from "../kernels/loaded.ts";
import { padded } from "../kernels/packing.ts";
import { GRAM_BLOCK } from "../kernels.generated.ts";
import type { Gram } from "./cholesky.ts";
import type { Coordinates, Signs } from "./coordinate-descent.ts";

export interface Problem {
  readonly columns: readonly Float32Array[];
  readonly weights: Float64Array;
  /** True to have a Gram matrix however wide the table is. */
  readonly needsGram?: boolean;
  /** Every solution obeys these. */
  readonly signs?: Signs;
}

/** A loss reads `scores`, and writes `residuals` and `curvatures`: minus its first derivative, and its second, by each row's score. */
export interface Design {
  /** The columns, with the ones. */
  readonly size: number;
  /** What was taken from each of the given columns. */
  readonly centres: readonly number[];
  /** If so, there is no `gram`. */
  readonly isWide: boolean;
  /** Each has some padding after the last row, which must keep a residual and a curvature of 0. */
  readonly scores: Float64Array;
  readonly residuals: Float64Array;
  readonly curvatures: Float32Array;
  column(at: number): Float32Array;
  setScores(coefficients: Float64Array): void;
  /** Each column's product with the residuals, which is minus the loss's gradient. */
  descent(): Float64Array;
  /** The Hessian that the curvatures give, until the next call. */
  gram(): Gram;
  diagonal(): Float64Array;
  timesHessian(vector: Float64Array): Float64Array;
  /** For coordinate descent with no Gram matrix. It changes the residuals. */
  coordinates(): Coordinates;
  /** Returns the log loss or the squared hinge, as a function of the scores. */
  lossOfLabels(name: "log" | "squared-hinge", labels: ArrayLike<number>): () => number;
}

/** Past this, or past a quarter of the rows, a Gram matrix costs more than work on the columns themselves. */
const MOST_GRAM_COLUMNS = 600;

/** Up to this, its exact steps are worth their cost on any table. */
const FEW_COLUMNS = 150;

/** Copies a column less about its mean, which keeps single-precision products accurate. Returns that centre. */
export function centred(values: Float32Array, out: Float32Array): number {
  const mean = Math.fround(momentsOf(values.subarray(0, 2048)).mean);
  rescaled(values, mean, 1, out);
  out.fill(0, values.length);
  return mean;
}

/** Lends the design until `use` returns. */
export function withDesign<Result>(problem: Problem, use: (design: Design) => Result): Result {
  const [rows, columns] = [padded(problem.weights.length, 16), problem.columns.length + 1];
  const isWide = !problem.needsGram && columns > bounded(rows / 4, FEW_COLUMNS, MOST_GRAM_COLUMNS);
  const width = isWide ? 0 : padded(columns);
  const layout = {
    x: [Float32Array, rows * columns, "uncleared"],
    labels: [Float32Array, rows],
    weights: [Float64Array, rows],
    scores: [Float64Array, rows],
    residuals: [Float64Array, rows],
    curvatures: [Float32Array, rows],
    vector: [Float64Array, columns],
    out: [Float64Array, columns],
    scratch: [Float32Array, isWide ? rows : width * GRAM_BLOCK],
    products: [Float64Array, width * width],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { x, labels, weights, scores, residuals, curvatures, vector, out, scratch, products } = arrays;
    const column = (at: number): Float32Array => x.subarray(at * rows, (at + 1) * rows);
    column(0).fill(1);
    function diagonal(): Float64Array {
      kernels.hessianDiagonal({ x, rows, columns, curvatures, out });
      return out.slice();
    }
    let views: Float32Array[] | undefined;
    return use({
      size: columns,
      centres: problem.columns.map((values, at) => centred(values, column(at + 1))),
      isWide,
      scores,
      residuals,
      curvatures,
      column,
      diagonal,
      setScores(coefficients) {
        vector.set(coefficients);
        kernels.combineColumns({ x, rows, columns, coefficients: vector, out: scores });
      },
      descent() {
        kernels.dotColumns({ x, rows, columns, vector: residuals, out });
        return out.slice();
      },
      gram() {
        kernels.weightedGram({ x, rows, columns, weights: curvatures, scratch, out: products });
        return { values: products, size: columns, width };
      },
      timesHessian(direction) {
        vector.set(direction);
        kernels.hessianProduct({ x, rows, columns, curvatures, vector, scratch, out });
        return out;
      },
      coordinates() {
        views ??= Array.from(range(columns), column);
        const single = views;
        return {
          curvatures: diagonal(),
          slope(at) {
            kernels.dotColumns({ x: single[at], rows, columns: 1, vector: residuals, out });
            return out[0];
          },
          move: (at, scale) =>
            kernels.subtractWeighted({ x: single[at], weights: curvatures, rows, scale, out: residuals }),
        };
      },
      lossOfLabels(name, given) {
        labels.set(given);
        weights.set(problem.weights);
        const terms = { logits: scores, scores, labels, weights, rows, residuals, curvatures };
        return name === "log" ? () => kernels.logisticTerms(terms) : () => kernels.squaredHingeTerms(terms);
      },
    });
  });
}
