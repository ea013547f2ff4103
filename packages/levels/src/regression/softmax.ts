// Multinomial regression. Every level has a sum of its own, so that a penalty treats all alike, as in glmnet.
// Only their differences matter, and the solver's jitter deals with the direction in which all move together.

import {
  type Design,
  dot,
  joinArrays,
  type LinearModel,
  linearScores,
  math,
  meanOf,
  range,
} from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import type { Family, Likelihood, Sample } from "./likelihood.ts";

/** Turns scores, [levels, rows], into risks in place. Returns each row's log of the sum of their exponentials. */
function normalise(scores: Float64Array, rows: number): Float64Array {
  const logTotals = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let [most, total] = [scores[row], 0];
    for (let at = row + rows; at < scores.length; at += rows) most = Math.max(most, scores[at]);
    for (let at = row; at < scores.length; at += rows) {
      scores[at] = scores[at] === most ? 1 : math.exp(scores[at] - most);
      total += scores[at];
    }
    for (let at = row; at < scores.length; at += rows) scores[at] /= total;
    logTotals[row] = most + math.log(total);
  }
  return logTotals;
}

const less = (sum: LinearModel, reference: LinearModel): LinearModel => ({
  intercept: sum.intercept - reference.intercept,
  coefficients: sum.coefficients.map((value, at) => value - reference.coefficients[at]),
});

/** The parameters are one level's intercept and coefficients after another's. */
function likelihood({ level, totals, weights }: Sample, design: Design, isWide: boolean): Likelihood {
  const [rows, count, each] = [level.length, totals.length, design.size];
  const size = count * each;
  const { scores, residuals, curvatures } = design;
  const base = totals.map(math.log);
  const all = new Float64Array(count * rows);
  const risks = totals.map((_, at) => all.subarray(at * rows, (at + 1) * rows));
  const changes = isWide ? totals.map(() => new Float64Array(rows)) : [];
  const partOf = (point: Float64Array, at: number): Float64Array => point.slice(at * each, (at + 1) * each);

  function setResiduals(at: number): void {
    const own = risks[at];
    for (let row = 0; row < rows; row++)
      residuals[row] = weights[row] * (Number(level[row] === at) - own[row]);
  }

  function setCurvatures(at: number): void {
    const own = risks[at];
    for (let row = 0; row < rows; row++) curvatures[row] = weights[row] * own[row] * (1 - own[row]);
  }

  /** Each column's product with each level's residuals. Those add up to 0, which gives the last level's. */
  function products(set: (at: number) => void): Float64Array {
    const out = new Float64Array(size);
    for (let at = 0; at < count - 1; at++) {
      set(at);
      const own = design.descent();
      out.set(own, at * each);
      for (let column = 0; column < each; column++) out[size - each + column] -= own[column];
    }
    return out;
  }

  /** Writes each level's sums less the last level's, which saves a pass and changes no risk. */
  function setSums(point: Float64Array, out: readonly Float64Array[]): void {
    for (let at = 0; at < count - 1; at++) {
      design.setScores(partOf(point, at).map((value, column) => value - point[size - each + column]));
      out[at].set(scores.subarray(0, rows));
    }
    out[count - 1].fill(0);
  }

  function diagonal(): Float64Array {
    return joinArrays(
      totals.map((_, at) => {
        setCurvatures(at);
        return design.diagonal();
      }),
    );
  }

  return {
    loss() {
      let total = 0;
      for (let row = 0; row < rows; row++) total -= weights[row] * all[level[row] * rows + row];
      return total + dot(weights, normalise(all, rows));
    },
    sumsOf(point) {
      const [first, ...others] = base.map((value, at) => {
        const coefficients = partOf(point, at).slice(1);
        return { intercept: value + point[at * each] - dot(coefficients, design.centres), coefficients };
      });
      return others.map((sum) => less(sum, first));
    },
    design: {
      size,
      isWide,
      centres: new Array(size - 1).fill(0),
      diagonal,
      descent: () => products(setResiduals),
      setScores: (point) =>
        setSums(
          point.map((value, at) => (at % each === 0 ? value + base[at / each] : value)),
          risks,
        ),
      // One Gram matrix for each pair of levels. A level's own block is the sum of its pairs'.
      gram() {
        const width = padded(size);
        const values = new Float64Array(width * width);
        for (let one = 1; one < count; one++)
          for (let other = 0; other < one; other++) {
            const [first, second] = [risks[one], risks[other]];
            for (let row = 0; row < rows; row++) curvatures[row] = weights[row] * first[row] * second[row];
            const gram = design.gram();
            for (let i = 0; i < each; i++) {
              const [upper, lower] = [(other * each + i) * width, (one * each + i) * width];
              for (let j = 0; j < each; j++) {
                const value = gram.values[i * gram.width + j];
                values[upper + other * each + j] += value;
                values[lower + one * each + j] += value;
                values[upper + one * each + j] = -value;
                values[lower + other * each + j] = -value;
              }
            }
          }
        return { values, size, width };
      },
      timesHessian(direction) {
        setSums(direction, changes);
        const mean = new Float64Array(rows);
        for (const [at, own] of risks.entries())
          for (let row = 0, change = changes[at]; row < rows; row++) mean[row] += own[row] * change[row];
        return products((at) => {
          const [own, change] = [risks[at], changes[at]];
          for (let row = 0; row < rows; row++)
            residuals[row] = weights[row] * own[row] * (change[row] - mean[row]);
        });
      },
      // The design holds one level at a time. Its moves reach the others' residuals when the sweep leaves it.
      coordinates() {
        const [columns, moved, bends] = [design.coordinates(), new Float64Array(each), diagonal()];
        for (const [at, kept] of changes.entries()) {
          setResiduals(at);
          kept.set(residuals.subarray(0, rows));
        }
        let held = count - 1;
        function turnTo(next: number): void {
          changes[held].set(residuals.subarray(0, rows));
          design.setScores(moved);
          const own = risks[held];
          for (const [at, other] of risks.entries())
            if (at !== held)
              for (let row = 0, kept = changes[at]; row < rows; row++)
                kept[row] += weights[row] * own[row] * other[row] * scores[row];
          moved.fill(0);
          held = next;
          residuals.set(changes[held]);
          setCurvatures(held);
        }
        return {
          curvatures: bends,
          slope(at) {
            if (Math.floor(at / each) !== held) turnTo(Math.floor(at / each));
            return columns.slope(at % each);
          },
          move(at, distance) {
            moved[at % each] += distance;
            columns.move(at % each, distance);
          },
        };
      },
    },
  };
}

export const softmaxFamily: Family = {
  layout: (levels, columns) => Array.from(range(levels * (columns + 1)), (at) => (at % (columns + 1)) - 1),
  likelihood,

  // The mean of the sums is never above the greatest, so a level that was not seen is rare for every patient.
  widened(sums, seen, patients) {
    const known = [less(sums[0], sums[0]), ...sums];
    const rare = {
      intercept: meanOf(known.map(({ intercept }) => intercept)) - math.log(2 * patients),
      coefficients: sums[0].coefficients.map((_, at) => meanOf(known.map((sum) => sum.coefficients[at]))),
    };
    let next = 0;
    const [first, ...others] = seen.map((isSeen) => (isSeen ? known[next++] : rare));
    return others.map((sum) => less(sum, first));
  },

  risks(sums, columns, rows) {
    const all = joinArrays([new Float64Array(rows), ...sums.map((sum) => linearScores(sum, columns, rows))]);
    normalise(all, rows);
    return all;
  },
};
