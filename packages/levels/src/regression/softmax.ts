// Multinomial regression. Every level has a sum of its own, so that a penalty treats all alike, as in glmnet.
// Only their differences matter, and the solver's jitter deals with the direction in which all move together.

import {
  centred,
  type Design,
  dot,
  type Gram,
  joinArrays,
  type LinearModel,
  linearScores,
  math,
  meanOf,
  range,
} from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import { BLOCK, GRAM_BLOCK } from "../kernels.generated.ts";
import { withKernels } from "../kernels.ts";
import type { Family, Likelihood, Sample } from "./likelihood.ts";

/** Turns sums, [levels, rows], into risks in place. */
function normalise(sums: Float64Array, rows: number): Float64Array {
  for (let row = 0; row < rows; row++) {
    let most = sums[row];
    let total = 0;
    for (let at = row + rows; at < sums.length; at += rows) if (sums[at] > most) most = sums[at];
    for (let at = row; at < sums.length; at += rows) {
      sums[at] = sums[at] === most ? 1 : math.exp(sums[at] - most);
      total += sums[at];
    }
    for (let at = row; at < sums.length; at += rows) sums[at] /= total;
  }
  return sums;
}

function multiply(a: Float64Array, b: Float32Array, c: Float32Array, out: Float32Array): void {
  for (let row = 0; row < out.length; row++) out[row] = a[row] * b[row] * c[row];
}

/** If no risk has changed by 2% of itself, the last Hessian is as good as a new one. */
function areNear(risks: Float32Array, before: Float32Array): boolean {
  for (let at = 0; at < risks.length; at++)
    if (Math.abs(risks[at] - before[at]) > 0.02 * before[at]) return false;
  return true;
}

const withReference = (sums: readonly LinearModel[]): LinearModel[] => [less(sums[0], sums[0]), ...sums];

const meanSum = (sums: readonly LinearModel[]): LinearModel => ({
  intercept: meanOf(sums.map(({ intercept }) => intercept)),
  coefficients: sums[0].coefficients.map((_, at) => meanOf(sums.map((sum) => sum.coefficients[at]))),
});

const less = (sum: LinearModel, reference: LinearModel): LinearModel => ({
  intercept: sum.intercept - reference.intercept,
  coefficients: sum.coefficients.map((value, at) => value - reference.coefficients[at]),
});

/** The parameters are one level's intercept and coefficients after another's. */
function withLikelihood<Result>(
  sample: Sample,
  isWide: boolean,
  use: (likelihood: Likelihood) => Result,
): Result {
  const { level, totals } = sample;
  const [levels, each] = [totals.length, sample.columns.length + 1];
  const [rows, columns, size] = [padded(level.length, 16), padded(each), levels * each];
  const layout = {
    x: [Float32Array, rows * columns, "uncleared"],
    labels: [Float32Array, rows, level],
    weights: [Float64Array, rows, sample.weights],
    risks: [Float32Array, levels * rows, "uncleared"],
    curvatures: [Float32Array, rows],
    coefficients: [Float64Array, levels * columns],
    out: [Float64Array, levels * columns],
    scratch: [Float64Array, levels * BLOCK],
    tile: [Float32Array, isWide ? 0 : columns * GRAM_BLOCK],
    products: [Float64Array, isWide ? 0 : columns * columns],
    // For coordinate descent: each level's residuals, and the change in one's sum.
    residuals: [Float64Array, isWide ? (levels + 1) * rows : 0],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { x, weights, risks, curvatures, coefficients, out, tile, products, residuals } = arrays;
    const shapes = { ...arrays, rows, columns, levels };
    const table = { x, rows, columns: each };
    const column = (at: number): Float32Array => x.subarray(at * rows, (at + 1) * rows);
    const risksOf = (at: number): Float32Array => risks.subarray(at * rows, (at + 1) * rows);
    column(0).fill(1);
    x.fill(0, each * rows);
    const centres = sample.columns.map((values, at) => centred(values, column(at + 1)));
    const base = totals.map(math.log);

    /** Each level's parameters less the last level's, which saves a pass and changes no risk. */
    function setCoefficients(point: Float64Array): void {
      for (let own = 0; own < levels - 1; own++)
        for (let at = 0; at < each; at++)
          coefficients[own * columns + at] = point[own * each + at] - point[size - each + at];
    }

    /** A kernel's result for every level. They add up to 0, which gives the last one's. */
    function result(all = new Float64Array(size)): Float64Array {
      all.fill(0, size - each);
      for (let own = 0; own < levels - 1; own++)
        for (let at = 0; at < each; at++) {
          all[own * each + at] = out[own * columns + at];
          all[size - each + at] -= out[own * columns + at];
        }
      return all;
    }

    function setCurvatures(own: Float32Array): void {
      for (let row = 0; row < rows; row++) curvatures[row] = weights[row] * own[row] * (1 - own[row]);
    }

    function diagonal(): Float64Array {
      return joinArrays(
        totals.map((_, at) => {
          setCurvatures(risksOf(at));
          kernels.hessianDiagonal({ ...table, curvatures, out });
          return out.slice(0, each);
        }),
      );
    }

    /** One Gram matrix for each pair of levels. A level's own block is the sum of its pairs'. */
    function gram(): Gram {
      const width = padded(size);
      const values = new Float64Array(width * width);
      for (let one = 1; one < levels; one++)
        for (let other = 0; other < one; other++) {
          multiply(weights, risksOf(one), risksOf(other), curvatures);
          kernels.weightedGram({ ...table, weights: curvatures, scratch: tile, out: products });
          for (let i = 0; i < each; i++) {
            const [upper, lower] = [(other * each + i) * width, (one * each + i) * width];
            for (let j = 0; j < each; j++) {
              const value = products[i * columns + j];
              values[upper + other * each + j] += value;
              values[lower + one * each + j] += value;
              values[upper + one * each + j] = -value;
              values[lower + other * each + j] = -value;
            }
          }
        }
      return { values, size, width };
    }

    /** A sweep stays with one level for long, and its moves reach the others' residuals when it leaves. */
    function coordinates(): ReturnType<Design["coordinates"]> {
      const [bends, views] = [diagonal(), Array.from(range(each), column)];
      const vectors = Array.from(range(levels + 1), (at) => residuals.subarray(at * rows, (at + 1) * rows));
      for (let own = 0; own < levels; own++)
        for (let row = 0; row < rows; row++)
          vectors[own][row] = weights[row] * (Number(arrays.labels[row] === own) - risks[own * rows + row]);
      let held = levels - 1;
      coefficients.fill(0);
      function turnTo(next: number): void {
        const change = vectors[levels];
        kernels.combineColumns({ ...table, coefficients, out: change });
        for (let other = 0; other < levels; other++)
          if (other !== held)
            for (let row = 0; row < rows; row++)
              vectors[other][row] +=
                weights[row] * risks[held * rows + row] * risks[other * rows + row] * change[row];
        coefficients.fill(0, 0, each);
        held = next;
        setCurvatures(risksOf(held));
      }
      return {
        curvatures: bends,
        slope(at) {
          if (Math.floor(at / each) !== held) turnTo(Math.floor(at / each));
          kernels.dotColumns({ x: views[at % each], rows, columns: 1, vector: vectors[held], out });
          return out[0];
        },
        move(at, scale) {
          coefficients[at % each] += scale;
          kernels.subtractWeighted({
            x: views[at % each],
            weights: curvatures,
            rows,
            scale,
            out: vectors[held],
          });
        },
      };
    }

    const bent = new Float64Array(size);
    /** Conjugate gradients need only the columns' rough sizes. */
    let sizes: Float64Array | undefined;
    let last: { readonly gram: Gram; readonly risks: Float32Array } | undefined;
    return use({
      loss: () => kernels.softmaxTerms(shapes),
      sumsOf(point) {
        const [first, ...others] = base.map((value, at) => {
          const own = point.slice(at * each + 1, (at + 1) * each);
          return { intercept: value + point[at * each] - dot(own, centres), coefficients: own };
        });
        return others.map((sum) => less(sum, first));
      },
      pointOf(sums) {
        const all = withReference(sums);
        const mean = meanSum(all);
        return joinArrays(
          all.map((sum, at) => {
            const own = less(sum, mean);
            return Float64Array.of(
              own.intercept + dot(own.coefficients, centres) - base[at],
              ...own.coefficients,
            );
          }),
        );
      },
      design: {
        size,
        isWide,
        centres: new Array(size - 1).fill(0),
        diagonal: () => (sizes ??= diagonal()),
        gram() {
          if (!last || !areNear(risks, last.risks)) last = { gram: gram(), risks: risks.slice() };
          return last.gram;
        },
        coordinates,
        descent: () => result(),
        setScores(point) {
          setCoefficients(point);
          for (let own = 0; own < levels - 1; own++)
            coefficients[own * columns] += base[own] - base[levels - 1];
        },
        timesHessian(direction) {
          setCoefficients(direction);
          kernels.softmaxProduct(shapes);
          return result(bent);
        },
      },
    });
  });
}

export const softmaxFamily: Family = {
  layout: (levels, columns) => range(levels * (columns + 1)).map((at) => (at % (columns + 1)) - 1),
  withLikelihood,

  // The mean of the sums is never above the greatest, so a level that was not seen is rare for every patient.
  widened(sums, seen, patients) {
    const known = withReference(sums);
    const mean = meanSum(known);
    const rare = { ...mean, intercept: mean.intercept - math.log(2 * patients) };
    let next = 0;
    const [first, ...others] = seen.map((isSeen) => (isSeen ? known[next++] : rare));
    return others.map((sum) => less(sum, first));
  },

  risks: (sums, columns, rows) =>
    normalise(
      joinArrays([new Float64Array(rows), ...sums.map((sum) => linearScores(sum, columns, rows))]),
      rows,
    ),
};
