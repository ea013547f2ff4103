// Cox's partial likelihood, with Efron's correction for tied events. Rows are in order of time, the latest first.

import { dot, indicesWhere, meanOf, sumOf } from "../arrays.ts";
import { math } from "../elementary.ts";
import { lateEntry } from "./late-entry.ts";

export interface SortedTimes {
  readonly times: Float32Array;
  /** 1 for the cause in question. */
  readonly events: Uint8Array;
  readonly weights: Float64Array;
  /** The patients in each row, if not one. */
  readonly counts?: Float64Array;
  /** A row is at risk only after its entry. */
  readonly entries?: Float32Array;
}

/** Each event has one term of the likelihood. The others describe the scores that `loss` last had. */
export interface PartialLikelihood {
  /** Minus the log likelihood. It writes minus its derivative by each score, and the part of the Hessian that each row has alone. */
  loss(scores: Float64Array, residuals: Float64Array, curvatures: Float32Array | Float64Array): number;
  readonly termWeights: Float64Array;
  /** The row of each term's event. */
  readonly termRows: Int32Array;
  /** For each term, the mean of a column among those at risk, weighted by their hazards. */
  means(values: Float32Array): Float32Array;
  /** Writes the product of the Hessian, by the scores, with a change in the scores. */
  timesHessian(change: Float64Array, out: Float64Array): void;
  /** Each row's part in the derivative of the log likelihood along a column. */
  scoreResiduals(values: Float64Array): Float64Array;
}

/** For each term: where the rows at its time start and end, and the share of its ties that has left. */
interface Terms {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly fractions: Float64Array;
  readonly events: Uint8Array;
  /** [rows + 1, 2]: room for running sums over all rows, and over those with an event. */
  readonly running: Float64Array;
}

/** With no late entry. This is most of a Hessian's work, so it sees one kind of array and has no branch. */
function meansAtRisk(
  { starts, ends, fractions, events, running }: Terms,
  hazards: Float64Array,
  denominators: Float64Array,
  values: Float32Array,
): Float32Array {
  for (let row = 0, all = 0, ending = 0; row < hazards.length; row++) {
    const product = hazards[row] * values[row];
    all += product;
    ending += product * events[row];
    running[2 * row + 2] = all;
    running[2 * row + 3] = ending;
  }
  const means = new Float32Array(ends.length);
  for (let term = 0; term < ends.length; term++) {
    const tied = running[2 * ends[term] + 1] - running[2 * starts[term] + 1];
    means[term] = (running[2 * ends[term]] - fractions[term] * tied) / denominators[term];
  }
  return means;
}

export function partialLikelihood({
  times,
  events,
  weights,
  counts,
  entries,
}: SortedTimes): PartialLikelihood {
  const count = times.length;
  const termRows = indicesWhere(count, (row) => events[row] === 1);
  // For each time with an event: where its rows start and end, and where its terms end.
  const [starts, ends, termEnds]: number[][] = [[], [], []];
  const [termWeights, fractions, denominators] = [0, 1, 2].map(() => new Float64Array(termRows.length));
  const terms = {
    starts: new Int32Array(termRows.length),
    ends: new Int32Array(termRows.length),
    fractions,
    events,
    running: new Float64Array(2 * count + 2),
  };
  for (let term = 0; term < termRows.length; ) {
    let start = termRows[term];
    let end = start;
    let last = term;
    while (start > 0 && times[start - 1] === times[start]) start--;
    while (end < count && times[end] === times[start]) end++;
    while (last < termRows.length && termRows[last] < end) last++;
    let total = 0;
    let patients = 0;
    for (let tie = term; tie < last; tie++) {
      total += weights[termRows[tie]];
      patients += counts ? counts[termRows[tie]] : 1;
    }
    // A row of several patients has one term, in the middle of theirs.
    for (let tie = term, gone = 0; tie < last; tie++) {
      const size = counts ? counts[termRows[tie]] : 1;
      termWeights[tie] = (total * size) / patients;
      fractions[tie] = (gone + (size - 1) / 2) / patients;
      terms.starts[tie] = start;
      terms.ends[tie] = end;
      gone += size;
    }
    starts.push(start);
    ends.push(end);
    termEnds.push(last);
    term = last;
  }
  const hazards = new Float64Array(count);
  const late =
    entries &&
    lateEntry(
      entries,
      starts.map((start) => times[start]),
      ends,
    );
  let lightest = 1;
  for (let row = 0; row < count; row++) if (weights[row] < lightest) lightest = weights[row];

  /** For each term, the sum over those at risk of a column times their hazard. */
  function sumsAtRisk(values: Float32Array | Float64Array | undefined, sums: Float64Array): Float64Array {
    for (let time = 0, row = 0, term = 0, all = 0; time < ends.length; time++) {
      let tied = 0;
      for (; row < ends[time]; row++) all += hazards[row] * (values ? values[row] : 1);
      if (late) all = late.withoutAbsent(all, time, hazards, values);
      for (let tie = term; tie < termEnds[time]; tie++)
        tied += hazards[termRows[tie]] * (values ? values[termRows[tie]] : 1);
      for (; term < termEnds[time]; term++) sums[term] = all - fractions[term] * tied;
    }
    return sums;
  }

  /** For each row, the sum over the terms that it is at risk for of its share of that term, times the term's factor. */
  function expected(factors: Float64Array | undefined, out: Float64Array): void {
    let cumulative = 0;
    let row = count - 1;
    const byTime = late && new Float64Array(ends.length + 1);
    for (let time = ends.length - 1; time >= 0; time--) {
      for (; row >= ends[time]; row--) out[row] = hazards[row] * cumulative;
      let excused = 0;
      for (let term = time > 0 ? termEnds[time - 1] : 0; term < termEnds[time]; term++) {
        const step = (termWeights[term] / denominators[term]) * (factors ? factors[term] : 1);
        cumulative += step;
        excused += step * fractions[term];
      }
      for (; row >= starts[time]; row--) out[row] = hazards[row] * (cumulative - events[row] * excused);
      if (byTime) byTime[time] = cumulative;
    }
    for (; row >= 0; row--) out[row] = hazards[row] * cumulative;
    if (byTime) for (row = 0; row < count; row++) out[row] -= hazards[row] * byTime[late.missed[row]];
  }

  const shared = new Float64Array(count);
  const spare = new Float64Array(termRows.length);
  const exactMeans = (values: Float32Array | Float64Array): Float64Array => {
    sumsAtRisk(values, spare);
    for (let term = 0; term < spare.length; term++) spare[term] /= denominators[term];
    return spare;
  };

  return {
    termWeights,
    termRows,
    means: (values) =>
      late ? new Float32Array(exactMeans(values)) : meansAtRisk(terms, hazards, denominators, values),
    loss(scores, residuals, curvatures) {
      let greatest = -Infinity;
      for (let row = 0; row < count; row++) greatest = Math.max(greatest, scores[row]);
      for (let row = 0; row < count; row++)
        hazards[row] = weights[row] * math.exp(Math.max(-600, scores[row] - greatest));
      sumsAtRisk(undefined, denominators);
      // In units of the lightest row, so that it is never below zero.
      let loss = 0;
      for (let term = 0; term < termRows.length; term++)
        loss +=
          termWeights[term] * math.log(denominators[term] / lightest) -
          weights[termRows[term]] * (scores[termRows[term]] - greatest);
      expected(undefined, residuals);
      for (let row = 0; row < count; row++) {
        curvatures[row] = residuals[row];
        residuals[row] = weights[row] * events[row] - residuals[row];
      }
      return loss;
    },
    timesHessian(change, out) {
      expected(undefined, out);
      expected(exactMeans(change), shared);
      for (let row = 0; row < count; row++) out[row] = out[row] * change[row] - shared[row];
    },
    scoreResiduals(values) {
      const [plain, weighted] = [new Float64Array(count), new Float64Array(count)];
      const means = exactMeans(values);
      expected(undefined, plain);
      expected(means, weighted);
      const residuals = plain.map((hazard, row) => weighted[row] - hazard * values[row]);
      for (const [time, end] of termEnds.entries()) {
        const first = termEnds[time - 1] ?? 0;
        const [tied, shares] = [means, termWeights].map((all) => all.subarray(first, end));
        const mean = counts ? dot(tied, shares) / sumOf(shares) : meanOf(tied);
        for (const row of termRows.subarray(first, end))
          residuals[row] += weights[row] * (values[row] - mean);
      }
      return residuals;
    },
  };
}
