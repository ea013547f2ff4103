// Ways to minimise the quadratic model of a penalised loss. Position 0 is the intercept, which is not penalised.
import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** Added to the summed loss: l1 * |b| + l2 * b^2 / 2 for each coefficient b. */
export interface Penalty {
  readonly l1: number;
  readonly l2: number;
}

/** A symmetric matrix whose rows start `width` apart. */
export interface Gram {
  readonly values: Float64Array;
  readonly size: number;
  readonly width: number;
}

/** Factorises gram + diagonal(ridge), and returns a function that solves systems with it. */
export function ridgeSolver(
  gram: Gram,
  ridge: (position: number) => number,
): (target: ArrayLike<number>) => Float64Array {
  const { values, size, width } = gram;
  const matrix = new Matrix(size, size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j < i; j++) matrix.set(i, j, values[i * width + j]).set(j, i, values[i * width + j]);
  // The Gram matrix is good to single precision, so collinear columns need a little on the diagonal.
  for (let jitter = 1e-7; jitter < 1e3; jitter *= 10) {
    for (let i = 0; i < size; i++) matrix.set(i, i, values[i * width + i] * (1 + jitter) + ridge(i) + 1e-30);
    const factors = new CholeskyDecomposition(matrix);
    if (!factors.isPositiveDefinite()) continue;
    return (target) => Float64Array.from(factors.solve(Matrix.columnVector(Array.from(target))).to1DArray());
  }
  throw new Error("The Gram matrix is not finite");
}

/** What coordinate descent needs to know of the quadratic model. */
export interface Coordinates {
  readonly curvatures: ArrayLike<number>;
  /** The downhill slope along one coordinate, after the moves so far. */
  slope(position: number): number;
  move(position: number, distance: number): void;
}

const MOST_SWEEPS = 1000;

/** Coordinate descent from `start`. Between full sweeps it visits only the coefficients that are not zero. */
export function descend(start: Float64Array, model: Coordinates, { l1, l2 }: Penalty): Float64Array {
  const point = start.slice();
  function sweep(all: boolean): number {
    let gain = 0;
    for (let position = 0; position < point.length; position++) {
      const before = point[position];
      const curvature = model.curvatures[position];
      if (curvature === 0 || (before === 0 && !all)) continue;
      const pull = model.slope(position) + curvature * before;
      const after =
        position === 0
          ? pull / curvature
          : (Math.sign(pull) * Math.max(0, Math.abs(pull) - l1)) / (curvature + l2);
      if (after === before) continue;
      point[position] = after;
      model.move(position, after - before);
      gain += curvature * (after - before) ** 2;
    }
    return gain;
  }

  // The next Newton step mends what this one leaves, so the gain need only fall by a fixed factor.
  const enough = sweep(true) * 1e-5;
  for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
    if (sweep(false) <= enough && sweep(true) <= enough) break;
  }
  return point;
}

export function gramCoordinates({ values, size, width }: Gram, downhill: Float64Array): Coordinates {
  const slopes = downhill.slice();
  return {
    curvatures: slopes.map((_, position) => values[position * width + position]),
    slope: (position) => slopes[position],
    move(position, distance) {
      for (let other = 0; other < size; other++) slopes[other] -= distance * values[position * width + other];
    },
  };
}
