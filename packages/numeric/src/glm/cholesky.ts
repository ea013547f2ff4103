import { ConvergenceError } from "../convergence.ts";
import { withKernels } from "../kernels/loaded.ts";

/** A symmetric matrix whose rows start `width` apart. */
export interface Gram {
  readonly values: Float64Array;
  readonly size: number;
  readonly width: number;
}

export function rowOfGram({ values, size, width }: Gram, row: number): Float64Array {
  return values.subarray(row * width, row * width + size);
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
      if (kernels.factorise({ matrix, size, width })) return matrix.slice();
    }
    throw new ConvergenceError("The Gram matrix is not finite");
  });
}

export interface RidgeSolver {
  (target: ArrayLike<number>): Float64Array;
  /** Of the matrix that is solved with. */
  inverseDiagonal(): Float64Array;
}

/** Returns a function that solves systems with gram + diagonal(ridge). */
export function ridgeSolver(gram: Gram, ridge: (position: number) => number): RidgeSolver {
  const { size, width } = gram;
  const factor = factorOf(gram, ridge);
  const solve: RidgeSolver = (target) => {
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
  const layout = {
    factor: [Float64Array, factor.length, factor],
    scratch: [Float64Array, size],
    out: [Float64Array, size],
  } as const;
  solve.inverseDiagonal = () =>
    withKernels(layout, ({ factor, scratch, out }, kernels) => {
      kernels.inverseDiagonal({ factor, size, width, scratch, out });
      return out.slice();
    });
  return solve;
}

/** Ridge regression of a Gram matrix's last column on the others. The first is the intercept's, and is not penalised. */
export function regressLast(gram: Gram, ridge: number): Float64Array {
  const others = { ...gram, size: gram.size - 1 };
  return ridgeSolver(others, (position) => (position === 0 ? 0 : ridge))(rowOfGram(others, others.size));
}
