// Ways to minimise the quadratic model of a penalised loss. Position 0 is the intercept, which is not penalised.
import { withKernels } from "../kernels.ts";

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

/** The lower Cholesky factor of gram + diagonal(ridge), laid out as the Gram matrix is. */
function factorOf({ values, size, width }: Gram, ridge: (position: number) => number): Float64Array {
  const given = values.subarray(0, size * width);
  return withKernels({ matrix: [Float64Array, given.length, "uncleared"] }, ({ matrix }, kernels) => {
    // The Gram matrix is good to single precision, so collinear columns need a little on the diagonal.
    for (let jitter = 1e-7; jitter < 1e3; jitter *= 10) {
      matrix.set(given);
      for (let i = 0; i < size; i++)
        matrix[i * width + i] = given[i * width + i] * (1 + jitter) + ridge(i) + 1e-30;
      if (kernels.factorise(matrix.byteOffset, size, width)) return matrix.slice();
    }
    throw new Error("The Gram matrix is not finite");
  });
}

/** Returns a function that solves systems with gram + diagonal(ridge). */
export function ridgeSolver(
  gram: Gram,
  ridge: (position: number) => number,
): (target: ArrayLike<number>) => Float64Array {
  const { size, width } = gram;
  const factor = factorOf(gram, ridge);
  return (target) => {
    const x = new Float64Array(target);
    for (let i = 0; i < size; i++) {
      let rest = x[i];
      for (let j = 0; j < i; j++) rest -= factor[i * width + j] * x[j];
      x[i] = rest / factor[i * width + i];
    }
    for (let i = size - 1; i >= 0; i--) {
      x[i] /= factor[i * width + i];
      for (let j = 0; j < i; j++) x[j] -= factor[i * width + j] * x[i];
    }
    return x;
  };
}

const MOST_DIRECTIONS = 250;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/**
 * Solves (Hessian + ridge) step = downhill by conjugate gradients, only as closely as a Newton step needs. `scales`
 * are the sizes of the columns, and `times` multiplies by the Hessian.
 */
export function conjugateStep(
  downhill: Float64Array,
  l2: number,
  scales: Float64Array,
  times: (direction: Float64Array) => Float64Array,
): Float64Array {
  const [step, scaled, direction] = [0, 1, 2].map(() => new Float64Array(downhill.length));
  const rest = downhill.slice();
  for (let count = 0, last = Infinity, gained = 0; count < MOST_DIRECTIONS; count++) {
    for (let at = 0; at < rest.length; at++) scaled[at] = rest[at] / (scales[at] + l2 + 1e-30);
    const size = dot(rest, scaled);
    for (let at = 0; at < rest.length; at++) direction[at] = scaled[at] + (size / last) * direction[at];
    const bent = times(direction);
    for (let at = 1; at < rest.length; at++) bent[at] += l2 * direction[at];
    const length = size / dot(direction, bent);
    if (!(length > 0 && length < Infinity)) break;
    for (let at = 0; at < rest.length; at++) {
      step[at] += length * direction[at];
      rest[at] -= length * bent[at];
    }
    gained += length * size;
    last = size;
    // Nash's test: the last direction gained little beside the mean of all.
    if ((count + 1) * length * size < 0.2 * gained) break;
  }
  return step;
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
  const enough = sweep(true) * 1e-3;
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
