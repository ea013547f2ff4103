// Cox's partial likelihood, with Efron's correction for tied events. Rows are in order of time, the latest first.

import { dot, sumOf } from "../arrays.ts";
import { withKernels } from "../kernels/loaded.ts";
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
  /** For each term, the mean of a column among those at risk, weighted by their hazards. The next call may overwrite it. */
  means(values: Float32Array): Float64Array;
  /** Writes the product of the Hessian, by the scores, with a change in the scores. */
  timesHessian(change: Float64Array, out: Float64Array): void;
  /** Each row's part in the derivative of the log likelihood along a column. */
  scoreResiduals(values: Float64Array): Float64Array;
}

/** Where the ties are, as the kernels `sumsAtRisk` and `expectedEvents` read them. */
type Ties = Readonly<
  Record<"termRows" | "starts" | "ends" | "firstTerms" | "tiedTerms", Int32Array> &
    Record<"termWeights" | "fractions", Float64Array>
>;

function findTies({ times, events, weights, counts }: SortedTimes, ties: Ties): void {
  const { termRows, starts, ends, firstTerms, tiedTerms, termWeights, fractions } = ties;
  for (let start = 0, end = 0, last = 0; start < times.length; start = end) {
    const first = last;
    let total = 0;
    let patients = 0;
    do {
      firstTerms[end] = first;
      tiedTerms[end] = first;
      if (events[end]) {
        termRows[last++] = end;
        total += weights[end];
        patients += counts ? counts[end] : 1;
      }
    } while (++end < times.length && times[end] === times[start]);
    // A row of several patients has one term, in the middle of theirs.
    for (let term = first, gone = 0; term < last; term++) {
      const size = counts ? counts[termRows[term]] : 1;
      termWeights[term] = (total * size) / patients;
      fractions[term] = (gone + (size - 1) / 2) / patients;
      starts[term] = start;
      ends[term] = end;
      tiedTerms[termRows[term]] = last;
      gone += size;
    }
  }
}

/** The first term of each time with an event, and then the number of terms. */
function tieBounds({ termRows, tiedTerms }: Ties): number[] {
  const bounds = [0];
  for (let term = 0; term < termRows.length; term = tiedTerms[termRows[term]])
    bounds.push(tiedTerms[termRows[term]]);
  return bounds;
}

/** Writes the first term that each row entered too late for. It returns what stands in for the kernel `sumsAtRisk`, which no row can leave. */
function lateSums(
  times: Float32Array,
  entries: Float32Array,
  ties: Ties & { readonly hazards: Float64Array; readonly missedTerms: Int32Array },
): (values: Float64Array | undefined, sums: Float64Array) => void {
  const { termRows, fractions, hazards, missedTerms } = ties;
  const bounds = tieBounds(ties);
  const ends = bounds.slice(0, -1).map((term) => ties.ends[term]);
  const late = lateEntry(
    entries,
    ends.map((end) => times[end - 1]),
    ends,
  );
  missedTerms.set(late.missed.map((time) => bounds[time]));
  return (values, sums) => {
    for (let time = 0, row = 0, term = 0, all = 0; time < ends.length; time++) {
      let tied = 0;
      for (; row < ends[time]; row++) all += hazards[row] * (values ? values[row] : 1);
      all = late.withoutAbsent(all, time, hazards, values);
      for (let tie = term; tie < bounds[time + 1]; tie++)
        tied += hazards[termRows[tie]] * (values ? values[termRows[tie]] : 1);
      for (; term < bounds[time + 1]; term++) sums[term] = all - fractions[term] * tied;
    }
  };
}

/** Lends the likelihood until `use` returns. */
export function withPartialLikelihood<Result>(
  sorted: SortedTimes,
  use: (likelihood: PartialLikelihood) => Result,
): Result {
  const rows = sorted.times.length;
  let terms = 0;
  let lightest = 1;
  for (let row = 0; row < rows; row++) {
    terms += sorted.events[row];
    if (sorted.weights[row] < lightest) lightest = sorted.weights[row];
  }
  const byRow = [Float64Array, rows, "uncleared"] as const;
  const byTerm = [Float64Array, terms, "uncleared"] as const;
  const termOfRow = [Int32Array, rows, "uncleared"] as const;
  const rowOfTerm = [Int32Array, terms, "uncleared"] as const;
  const layout = {
    weights: [Float64Array, rows, sorted.weights],
    events: [Float64Array, rows, sorted.events],
    hazards: byRow,
    values: byRow,
    expected: byRow,
    firstTerms: termOfRow,
    tiedTerms: termOfRow,
    missedTerms: termOfRow,
    termRows: rowOfTerm,
    starts: rowOfTerm,
    ends: rowOfTerm,
    termWeights: byTerm,
    fractions: byTerm,
    denominators: byTerm,
    steps: byTerm,
    sums: byTerm,
    running: [Float64Array, 2 * rows + 2, "uncleared"],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { weights, events, hazards, values, expected, firstTerms, tiedTerms, missedTerms } = arrays;
    const { termRows, starts, ends, termWeights, fractions, denominators, steps, sums, running } = arrays;
    findTies(sorted, arrays);
    missedTerms.fill(terms);
    const late = sorted.entries && lateSums(sorted.times, sorted.entries, arrays);

    /** For each term, the sum over those at risk of their hazard, times any column. */
    function sumAtRisk(column: Float32Array | Float64Array | undefined, out: Float64Array): void {
      if (column) values.set(column.subarray(0, rows));
      else values.fill(1);
      if (late) late(column && values, out);
      else
        kernels.sumsAtRisk({
          hazards,
          values,
          events,
          rows,
          starts,
          ends,
          fractions,
          terms,
          running,
          sums: out,
        });
    }

    function means(column: Float32Array | Float64Array): Float64Array {
      sumAtRisk(column, sums);
      kernels.divideEach({ dividends: sums, divisors: denominators, count: terms, out: sums });
      return sums;
    }

    /** For each row, the sum over the terms that it is at risk for of its share of that term, times the term's factor. */
    function expectedOf(factors?: Float64Array): Float64Array {
      kernels.divideEach({ dividends: termWeights, divisors: denominators, count: terms, out: steps });
      if (factors) for (let term = 0; term < terms; term++) steps[term] *= factors[term];
      kernels.expectedEvents({
        steps,
        fractions,
        terms,
        hazards,
        firstTerms,
        tiedTerms,
        missedTerms,
        rows,
        running,
        expected,
      });
      return expected;
    }

    return use({
      termWeights,
      termRows,
      means,
      loss(given, residuals, curvatures) {
        // `expected` is free until the end.
        const scores = expected;
        scores.set(given.subarray(0, rows));
        const greatest = kernels.relativeHazards({ scores, weights, rows, hazards });
        sumAtRisk(undefined, denominators);
        const loss = kernels.efronLoss({
          denominators,
          termWeights,
          termRows,
          terms,
          scores,
          weights,
          greatest,
          lightest,
          sums,
        });
        curvatures.set(expectedOf());
        kernels.martingaleResiduals({ weights, events, expected, rows, residuals: values });
        residuals.set(values);
        return loss;
      },
      timesHessian(change, out) {
        out.set(expectedOf());
        const shared = expectedOf(means(change));
        for (let row = 0; row < rows; row++) out[row] = out[row] * change[row] - shared[row];
      },
      scoreResiduals(column) {
        const termMeans = means(column);
        const [residuals, plain] = [expectedOf(termMeans).slice(), expectedOf()];
        for (let row = 0; row < rows; row++) residuals[row] -= plain[row] * column[row];
        const bounds = tieBounds(arrays);
        for (const [time, end] of bounds.slice(1).entries()) {
          const [tied, shares] = [termMeans, termWeights].map((all) => all.subarray(bounds[time], end));
          const mean = sorted.counts ? dot(tied, shares) / sumOf(shares) : sumOf(tied) / tied.length;
          for (const row of termRows.subarray(bounds[time], end))
            residuals[row] += weights[row] * (column[row] - mean);
        }
        return residuals;
      },
    });
  });
}
