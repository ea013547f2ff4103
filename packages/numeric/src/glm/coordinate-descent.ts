// Minimises the quadratic model of a penalised loss. Position 0 is the intercept, which is not penalised.
import type { Gram } from "./cholesky.ts";

/** Added to the summed loss: l1 * |b| + l2 * b^2 / 2 for each coefficient b. */
export interface Penalty {
  readonly l1: number;
  readonly l2: number;
  /** For each column, the least l2 that it gets. */
  readonly leastL2?: Float64Array;
  /** For each column, true if it gets no more than that. */
  readonly exempt?: readonly boolean[];
  readonly signs?: Signs;
}

/** For each column: 1 if its coefficient may not be negative, -1 if it may not be positive, and otherwise 0. */
export type Signs = ArrayLike<number>;

export const signAt = ({ signs }: Pick<Penalty, "signs">, position: number): number =>
  signs?.[position - 1] ?? 0;

export function ridgeAt({ l2, leastL2, exempt }: Penalty, position: number): number {
  return position === 0 ? 0 : Math.max(exempt?.[position - 1] ? 0 : l2, leastL2?.[position - 1] ?? 0);
}

export function lassoAt({ l1, exempt }: Penalty, position: number): number {
  return exempt?.[position - 1] ? 0 : l1;
}

/** What coordinate descent needs to know of the quadratic model. */
export interface Coordinates {
  readonly curvatures: ArrayLike<number>;
  /** The descent slope along one coordinate, after the moves so far. */
  slope(position: number): number;
  move(position: number, distance: number): void;
}

const MOST_SWEEPS = 1000;

/**
 * Coordinate descent from `start`. Between full sweeps it visits only the coefficients that are not zero. It gives one
 * Newton step, which need not be exact: the solver that takes it judges convergence.
 */
export function descend(start: Float64Array, model: Coordinates, penalty: Penalty): Float64Array {
  const point = start.slice();
  function sweep(all: boolean): number {
    let gain = 0;
    for (let position = 0; position < point.length; position++) {
      const before = point[position];
      const curvature = model.curvatures[position];
      if (curvature === 0 || (before === 0 && !all)) continue;
      const target = model.slope(position) + curvature * before;
      const free =
        position === 0
          ? target / curvature
          : (Math.sign(target) * Math.max(0, Math.abs(target) - lassoAt(penalty, position))) /
            (curvature + ridgeAt(penalty, position));
      const after = penalty.signs && free * signAt(penalty, position) < 0 ? 0 : free;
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

export function gramCoordinates({ values, size, width }: Gram, descent: Float64Array): Coordinates {
  const slopes = descent.slice();
  return {
    curvatures: slopes.map((_, position) => values[position * width + position]),
    slope: (position) => slopes[position],
    move(position, distance) {
      for (let other = 0; other < size; other++) slopes[other] -= distance * values[position * width + other];
    },
  };
}
