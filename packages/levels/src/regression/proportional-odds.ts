// The proportional odds model: the log odds of reaching grade k are intercept[k] + coefficients . x.
// With u and v those of a row's own grade and the next, its risk is logistic(u) logistic(-v) (1 - exp(v - u)). So its loss is
// two logistic losses, for which there is a kernel, and a term that depends on the intercepts alone.

import {
  type Design,
  dot,
  type LinearModel,
  linearScores,
  logistic,
  logOdds,
  math,
  range,
  sumOf,
  withDesign,
} from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import type { Family, Likelihood, Sample } from "./likelihood.ts";

/** The log odds of what is certain: reaching the lowest grade, or not passing the highest. */
const CERTAIN = 40;

/** The parameters are each cut's intercept, and then the coefficients. */
function likelihood({ level, totals }: Sample, design: Design, isWide: boolean): Likelihood {
  const [rows, cuts] = [level.length, totals.length - 1];
  const size = cuts + design.size - 1;
  const { scores, residuals, curvatures } = design;
  const base = Float64Array.from(range(cuts), (cut) => logOdds(sumOf(totals.slice(cut + 1)) / sumOf(totals)));
  const logLoss = design.lossOfLabels("log", new Uint8Array(rows).fill(1));
  const [sums, reachSlopes] = [0, 1].map(() => new Float64Array(scores.length));
  /** Each row's curvature at the cut below its grade, and at that above. */
  const [below, above] = [0, 1].map(() => new Float32Array(scores.length));
  const [intercepts, slopes, bends] = [0, 1, 2].map(() => new Float64Array(cuts));
  let descent = new Float64Array(size);
  let border: Float64Array[] | undefined;

  /** The design's own vector, whose column of ones is not used. */
  function inner(point: Float64Array): Float64Array {
    const own = point.slice(cuts - 1);
    own[0] = 0;
    return own;
  }

  function loss(): number {
    border = undefined;
    slopes.fill(0);
    let total = 0;
    for (let grade = 1; grade < cuts; grade++) {
      const gap = intercepts[grade - 1] - intercepts[grade];
      if (!(gap > 0)) return Infinity;
      const odds = 1 / math.expm1(gap);
      total += totals[grade] * math.log1p(odds);
      slopes[grade - 1] += totals[grade] * odds;
      slopes[grade] -= totals[grade] * odds;
      bends[grade] = totals[grade] * odds * (1 + odds);
    }
    for (let row = 0; row < rows; row++)
      scores[row] = level[row] > 0 ? intercepts[level[row] - 1] + sums[row] : CERTAIN;
    total += logLoss();
    reachSlopes.set(residuals);
    below.set(curvatures);
    for (let row = 0; row < rows; row++)
      scores[row] = level[row] < cuts ? -intercepts[level[row]] - sums[row] : CERTAIN;
    total += logLoss();
    above.set(curvatures);
    for (let row = 0; row < rows; row++) {
      const grade = level[row];
      if (grade > 0) slopes[grade - 1] += reachSlopes[row];
      if (grade < cuts) slopes[grade] -= residuals[row];
      residuals[row] = reachSlopes[row] - residuals[row];
      curvatures[row] += below[row];
    }
    descent = new Float64Array(size);
    descent.set(design.descent(), cuts - 1);
    descent.set(slopes);
    return total;
  }

  /** The Hessian's row for each intercept. */
  function borderOf(): Float64Array[] {
    if (border) return border;
    const kept = residuals.slice();
    border = Array.from(range(cuts), (cut) => {
      for (let row = 0; row < rows; row++)
        residuals[row] = level[row] === cut ? above[row] : level[row] === cut + 1 ? below[row] : 0;
      const [products, own] = [design.descent(), new Float64Array(size)];
      own.set(products.subarray(1), cuts);
      own[cut] = products[0] + bends[cut] + (bends[cut + 1] ?? 0);
      if (cut > 0) own[cut - 1] = -bends[cut];
      if (cut + 1 < cuts) own[cut + 1] = -bends[cut + 1];
      return own;
    });
    residuals.set(kept);
    return border;
  }

  function diagonal(): Float64Array {
    const all = new Float64Array(size);
    all.set(design.diagonal(), cuts - 1);
    all.set(borderOf().map((own, cut) => own[cut]));
    return all;
  }

  return {
    loss,
    sumsOf(point) {
      const coefficients = point.slice(cuts);
      const shift = dot(coefficients, design.centres);
      return Array.from(base, (value, cut) => ({ intercept: value + point[cut] - shift, coefficients }));
    },
    pointOf(sums) {
      const [{ coefficients }] = sums;
      const shift = dot(coefficients, design.centres);
      return Float64Array.of(
        ...sums.map(({ intercept }, cut) => intercept + shift - base[cut]),
        ...coefficients,
      );
    },
    design: {
      size,
      isWide,
      centres: new Array(size - 1).fill(0),
      diagonal,
      descent: () => descent,
      setScores(point) {
        intercepts.set(base.map((value, cut) => value + point[cut]));
        design.setScores(inner(point));
        sums.set(scores);
      },
      gram() {
        const [gram, width] = [design.gram(), padded(size)];
        const values = new Float64Array(width * width);
        for (let at = 1; at < gram.size; at++)
          values.set(
            gram.values.subarray(at * gram.width + 1, at * gram.width + gram.size),
            (cuts + at - 1) * width + cuts,
          );
        for (const [cut, own] of borderOf().entries()) {
          values.set(own, cut * width);
          for (let at = cuts; at < size; at++) values[at * width + cut] = own[at];
        }
        return { values, size, width };
      },
      timesHessian(direction) {
        const bent = new Float64Array(size);
        bent.set(design.timesHessian(inner(direction)), cuts - 1);
        for (const [cut, own] of borderOf().entries()) {
          bent[cut] = dot(own, direction);
          for (let at = cuts; at < size; at++) bent[at] += own[at] * direction[cut];
        }
        return bent;
      },
      coordinates() {
        const [edges, columns, moved] = [borderOf(), design.coordinates(), new Float64Array(size)];
        return {
          curvatures: diagonal(),
          slope(at) {
            if (at < cuts) return descent[at] - dot(edges[at], moved);
            let slope = columns.slope(at - cuts + 1);
            for (let cut = 0; cut < cuts; cut++) slope -= edges[cut][at] * moved[cut];
            return slope;
          },
          move(at, distance) {
            moved[at] += distance;
            if (at >= cuts) columns.move(at - cuts + 1, distance);
          },
        };
      },
    },
  };
}

export const proportionalOdds: Family = {
  layout: (levels, columns) => [...new Array(levels - 1).fill(-1), ...range(columns)],
  withLikelihood: (sample, isWide, use) =>
    withDesign({ ...sample, needsGram: !isWide }, (design) => use(likelihood(sample, design, isWide))),

  widened(sums, seen, patients): LinearModel[] {
    const { coefficients } = sums[0];
    const [rare, far] = [2 / patients, math.log(2 * patients)];
    const ends = [sums[0].intercept + far, ...sums.map(({ intercept }) => intercept)];
    ends.push(ends[sums.length] - far);
    let last = Infinity;
    return seen.slice(1).map((_, cut) => {
      const passed = seen.slice(0, cut + 1).filter(Boolean).length;
      last = Math.min(ends[passed], seen[cut] ? last : last - rare);
      return { intercept: last, coefficients };
    });
  },

  risks(sums, columns, rows) {
    const scores = linearScores({ ...sums[0], intercept: 0 }, columns, rows);
    const risks = new Float64Array((sums.length + 1) * rows).fill(1, 0, rows);
    for (const [cut, { intercept }] of sums.entries())
      for (let row = 0, at = cut * rows; row < rows; row++, at++) {
        risks[at + rows] = Math.min(risks[at], logistic(intercept + scores[row]));
        risks[at] -= risks[at + rows];
      }
    return risks;
  },
};
