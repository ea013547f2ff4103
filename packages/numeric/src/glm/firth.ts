// Firth's (1993) penalised likelihood, which has a finite maximum when the outcomes are separated, with Heinze and
// Schemper's (2002) profile intervals.

import { dot, indexOfMinimum } from "../arrays.ts";
import { converged } from "../convergence.ts";
import { math } from "../elementary.ts";
import { Z_95 } from "../estimate.ts";
import { logistic } from "../log-odds.ts";
import {
  type Information,
  informationOf,
  quadraticForm,
  type SparseRows,
  sparseRowsOf,
} from "./information.ts";
import type { LinearModel } from "./linear-model.ts";
import type { LogisticProblem } from "./logistic-solver.ts";

interface Position extends Information {
  readonly point: Float64Array;
  readonly logLikelihood: number;
  readonly gradient: Float64Array;
}

const MOST_STEPS = 1000;
/** In log likelihood. A climb that is stopped by rounding, with no more than this to gain, has converged. */
const NEGLIGIBLE = 1e-6;

function times(matrix: Float64Array, vector: Float64Array): Float64Array {
  return vector.map((_, row) => dot(vector, matrix.subarray(row * vector.length, (row + 1) * vector.length)));
}

function positionAt(point: Float64Array, design: SparseRows, { labels, weights }: LogisticProblem): Position {
  const { starts, positions, values } = design;
  const [risks, curvatures] = [new Float64Array(labels.length), new Float64Array(labels.length)];
  let logLikelihood = 0;
  for (let row = 0; row < labels.length; row++) {
    let logit = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) logit += point[positions[at]] * values[at];
    risks[row] = logistic(logit);
    curvatures[row] = weights[row] * risks[row] * logistic(-logit);
    logLikelihood +=
      weights[row] * (labels[row] * logit - Math.max(logit, 0) - math.log1p(math.exp(-Math.abs(logit))));
  }
  const information = informationOf(design, curvatures);
  const gradient = new Float64Array(point.length);
  for (let row = 0; row < labels.length; row++) {
    const leverage = curvatures[row] * quadraticForm(design, row, information.inverse);
    const residual = weights[row] * (labels[row] - risks[row]) + leverage * (0.5 - risks[row]);
    for (let at = starts[row]; at < starts[row + 1]; at++) gradient[positions[at]] += residual * values[at];
  }
  return { ...information, point, gradient, logLikelihood: logLikelihood + information.logDeterminant / 2 };
}

/** Climbs from `start`, with halved steps. With `held`, that weighted sum of the terms does not change. It gives nothing unless it converges. */
function climb(
  start: Position,
  at: (point: Float64Array) => Position,
  held?: Float64Array,
): Position | undefined {
  let here = start;
  for (let steps = 0; ; steps++) {
    const { inverse, gradient, point, rank, logLikelihood } = here;
    const free = times(inverse, gradient);
    const across = held && times(inverse, held);
    const excess = held && across ? dot(held, free) / dot(held, across) : 0;
    const step = free.map((distance, term) => distance - excess * (across?.[term] ?? 0));
    const promised = dot(step, gradient);
    const ifStopped = promised < NEGLIGIBLE ? here : undefined;
    if (!(promised > 1e-11) || steps === MOST_STEPS) return ifStopped;
    for (let length = 1; here.point === point; length /= 2) {
      if (length < (ifStopped ? 1e-4 : 1e-12)) return ifStopped;
      const next = at(point.map((value, term) => value + length * step[term]));
      if (next.rank === rank && next.logLikelihood > logLikelihood + 0.1 * length * promised) here = next;
    }
  }
}

export interface FirthFit extends LinearModel {
  /** Of a weighted sum of the intercept and the coefficients, from the information matrix. */
  variance(contrast: ArrayLike<number>): number;
  /** Where the penalised likelihood has fallen by as much as a 95% interval allows, times `widening`. An end that is not found is NaN. */
  profileInterval(contrast: ArrayLike<number>, widening?: number): [low: number, high: number];
  /** The multiply-adds of one step, of which an interval takes about 50. */
  readonly work: number;
}

export function fitFirth(problem: LogisticProblem): FirthFit {
  const design = sparseRowsOf(problem.columns, problem.labels.length);
  const at = (point: Float64Array): Position => positionAt(point, design, problem);
  const best = converged(climb(at(new Float64Array(design.size)), at));

  /** Newton's method on the signed root of the deviance, which is nearly straight in the distance from the maximum. */
  function bound(contrast: Float64Array, wanted: number): number {
    let here = best;
    let distance = Math.sqrt(wanted * dot(contrast, times(best.inverse, contrast)));
    const covered = (): number => dot(contrast, here.point) - dot(contrast, best.point);
    for (let steps = 0; Math.abs(distance) > 1e-6 * Math.abs(covered()); steps++) {
      if (steps === MOST_STEPS) return Number.NaN;
      const across = times(here.inverse, contrast);
      const { point } = here;
      const moved = at(point.map((value, term) => value + (distance * across[term]) / dot(contrast, across)));
      const isNear = moved.rank >= best.rank && moved.logLikelihood > here.logLikelihood - 2 * wanted;
      const climbed = isNear && climb(moved, at, contrast);
      if (!climbed) {
        distance /= 2;
        continue;
      }
      here = climbed;
      const root = Math.sqrt(Math.max(1e-12, 2 * (best.logLikelihood - here.logLikelihood)));
      const direction = times(here.inverse, contrast);
      const fall = -dot(direction, here.gradient) / dot(direction, contrast);
      distance =
        fall > 0
          ? Math.max(-covered() / 2, Math.min(covered(), ((Math.sqrt(wanted) - root) * root) / fall))
          : covered();
    }
    const deviance = 2 * (best.logLikelihood - here.logLikelihood);
    return Math.abs(deviance / wanted - 1) < 0.01 ? dot(contrast, here.point) : Number.NaN;
  }

  return {
    intercept: best.point[0],
    coefficients: best.point.slice(1),
    work: design.values.length ** 2 / problem.labels.length + math.pow(design.size, 3),
    variance: (contrast) => dot(contrast, times(best.inverse, new Float64Array(contrast))),
    profileInterval(contrast, widening = 1) {
      const wanted = widening * Z_95 ** 2;
      const down = Float64Array.from(contrast, (weight) => -weight);
      return [-bound(down, wanted), bound(new Float64Array(contrast), wanted)];
    },
  };
}

/** Firth's estimates under the problem's signs. Terms with the wrong one are held at zero, the worst first, and the rest fitted again. */
export function fitFirthWithSigns(problem: LogisticProblem): LinearModel {
  const { columns, signs } = problem;
  for (let free = [...columns.keys()]; ; ) {
    const fit = fitFirth({ ...problem, columns: free.map((at) => columns[at]) });
    const margins = free.map((at, place) => (signs?.[at] ?? 0) * fit.coefficients[place]);
    if (margins.some((margin) => margin < 0)) {
      free = free.toSpliced(indexOfMinimum(margins), 1);
      continue;
    }
    const coefficients = new Float64Array(columns.length);
    for (const [place, at] of free.entries()) coefficients[at] = fit.coefficients[place];
    return { intercept: fit.intercept, coefficients };
  }
}
