// Fine and Gray's (1999) weighted partial likelihood, with Breslow's ties, as in R's cmprsk. Those who had a competing event stay at
// risk, weighted by G(now) / G(their event), where G is the chance of being under observation. That weight is a product, so running
// sums give every risk set in linear time (Kawaguchi and others, 2021). Rows are in order of time, the latest first.

import { indicesWhere, sumOf, take } from "../arrays.ts";
import { math } from "../elementary.ts";
import type { PartialLikelihood, SortedTimes } from "./efron.ts";
import { CENSORED, COMPETING, riskSetsOf } from "./estimators.ts";
import { lateEntry } from "./late-entry.ts";
import { observedShares } from "./truncation.ts";

type Values = Float32Array | Float64Array;
type Problem = SortedTimes & { readonly causes: Uint8Array };

export interface SubdistributionLikelihood extends PartialLikelihood {
  /** For each term, the rise in the cumulative baseline hazard, for a score of 0. */
  baselineSteps(): Float64Array;
}

/** The rows that end at each time, the latest first. */
interface Blocks {
  readonly ends: Int32Array;
  /** The weight of those followed to that time, and of those censored at it. */
  readonly followed: Float64Array;
  readonly censored: Float64Array;
  /** G, just before it. */
  readonly shares: Float64Array;
}

function blocksOf(problem: Problem): Blocks {
  const { times, causes, weights, entries } = problem;
  const ends = indicesWhere(times.length, (row) => times[row] !== times[row + 1]).map((row) => row + 1);
  const [followed, censored, shares] = [0, 1, 2].map(() => new Float64Array(ends.length));
  for (let block = 0, row = 0, total = 0; block < ends.length; followed[block++] = total)
    for (; row < ends[block]; row++) {
      total += weights[row];
      if (causes[row] === CENSORED) censored[block] += weights[row];
    }
  if (entries) {
    // Geskus's (2011) weights. Where all who were at risk had an event, the estimate ends, and its last value is kept.
    const outcomes = { times, causes, weights, entries };
    const observed = observedShares(outcomes, riskSetsOf(outcomes));
    for (let at = 0, last = 1; at < ends.length; at++) {
      if (observed[at] < Infinity) last = observed[at];
      shares[ends.length - 1 - at] = last;
    }
  } else
    for (let block = ends.length - 1, share = 1; block >= 0; block--) {
      shares[block] = share;
      share *= 1 - censored[block] / followed[block];
    }
  return { ends, followed, censored, shares };
}

export function subdistributionLikelihood(problem: Problem): SubdistributionLikelihood {
  const { times, events, causes, weights, entries } = problem;
  const count = times.length;
  const { ends, followed, censored, shares } = blocksOf(problem);
  const blocks = ends.length;
  const blockOf = new Int32Array(count);
  for (let block = 1; block < blocks; block++) blockOf.fill(block, ends[block - 1], ends[block]);
  /** 1 / G for those who stay at risk, and 0 for the others. */
  const staying = Float64Array.from(causes, (cause, row) =>
    cause === COMPETING ? 1 / shares[blockOf[row]] : 0,
  );
  const termRows = indicesWhere(count, (row) => events[row] === 1);
  const [termWeights, termBlocks] = [take(weights, termRows), take(blockOf, termRows)];
  const late =
    entries &&
    lateEntry(
      entries,
      Array.from(ends, (end) => times[end - 1]),
      Array.from(ends),
    );
  const lightest = weights.reduce((least, weight) => Math.min(least, weight), 1);
  const [hazards, shared] = [new Float64Array(count), new Float64Array(count)];
  const [denominators, sums, steps] = [0, 1, 2].map(() => new Float64Array(blocks));
  const upTo = new Float64Array(blocks + 1);
  let greatest = 0;

  /** For each block, the sum over earlier competing events of a column times their hazard, over G. */
  function sumsStaying(values: Values | undefined, out: Float64Array): Float64Array {
    for (let block = blocks - 1, row = count - 1, total = 0; block >= 0; block--) {
      for (; row >= ends[block]; row--) total += staying[row] * hazards[row] * (values ? values[row] : 1);
      out[block] = total;
    }
    return out;
  }

  function sumsAtRisk(values: Values | undefined, out: Float64Array): Float64Array {
    sumsStaying(values, out);
    for (let block = 0, row = 0, total = 0; block < blocks; block++) {
      for (; row < ends[block]; row++) total += hazards[row] * (values ? values[row] : 1);
      if (late) total = late.withoutAbsent(total, block, hazards, values);
      out[block] = total + shares[block] * out[block];
    }
    return out;
  }

  function means(values: Values): Float64Array {
    sumsAtRisk(values, sums);
    const found = new Float64Array(termRows.length);
    for (let term = 0; term < found.length; term++)
      found[term] = sums[termBlocks[term]] / denominators[termBlocks[term]];
    return found;
  }

  /** For each block, the rise in the baseline hazard, with each term times its factor. */
  function stepsFor(factors?: Float64Array): Float64Array {
    steps.fill(0);
    for (let term = 0; term < termRows.length; term++)
      steps[termBlocks[term]] +=
        (termWeights[term] / denominators[termBlocks[term]]) * (factors ? factors[term] : 1);
    return steps;
  }

  /** For each row, the sum over the terms of its share of that term, times the term's factor. */
  function expected(factors: Float64Array | undefined, out: Float64Array): Float64Array {
    stepsFor(factors);
    for (let block = blocks - 1; block >= 0; block--) upTo[block] = upTo[block + 1] + steps[block];
    for (let block = 0, row = 0, later = 0; block < blocks; block++) {
      for (; row < ends[block]; row++)
        out[row] = hazards[row] * (upTo[block] - (late ? upTo[late.missed[row]] : 0) + staying[row] * later);
      later += shares[block] * steps[block];
    }
    return out;
  }

  /** Adds what each row does to the score through the estimate of G: Fine and Gray's psi. */
  function addCensoring(values: Float64Array, termMeans: Float64Array, residuals: Float64Array): void {
    const [plain, weighted] = [undefined, values].map((of) => sumsStaying(of, new Float64Array(blocks)));
    const [rises, meanRises] = [undefined, termMeans].map((factors) => stepsFor(factors).slice());
    const effects = new Float64Array(blocks);
    for (let block = 0, later = 0, laterMean = 0; block < blocks; block++) {
      later += shares[block] * rises[block];
      laterMean += shares[block] * meanRises[block];
      effects[block] = (weighted[block] * later - plain[block] * laterMean) / followed[block];
    }
    for (let block = blocks - 1, row = count - 1, usual = 0; block >= 0; block--) {
      usual += (effects[block] * censored[block]) / followed[block];
      for (; row >= 0 && blockOf[row] === block; row--)
        residuals[row] += weights[row] * ((causes[row] === CENSORED ? effects[block] : 0) - usual);
    }
  }

  return {
    termWeights,
    termRows,
    means,
    baselineSteps: () =>
      termWeights.map((weight, term) => (weight * math.exp(-greatest)) / denominators[termBlocks[term]]),
    loss(scores, residuals, curvatures) {
      greatest = -Infinity;
      for (let row = 0; row < count; row++) greatest = Math.max(greatest, scores[row]);
      for (let row = 0; row < count; row++)
        hazards[row] = weights[row] * math.exp(Math.max(-600, scores[row] - greatest));
      sumsAtRisk(undefined, denominators);
      // In units of the lightest row, so that it is never below zero.
      const loss = sumOf(
        termWeights.map(
          (weight, term) =>
            weight *
            (math.log(denominators[termBlocks[term]] / lightest) - scores[termRows[term]] + greatest),
        ),
      );
      expected(undefined, residuals);
      for (let row = 0; row < count; row++) {
        curvatures[row] = residuals[row];
        residuals[row] = weights[row] * events[row] - residuals[row];
      }
      return loss;
    },
    timesHessian(change, out) {
      expected(undefined, out);
      expected(means(change), shared);
      for (let row = 0; row < count; row++) out[row] = out[row] * change[row] - shared[row];
    },
    scoreResiduals(values) {
      const termMeans = means(values);
      expected(termMeans, shared);
      const residuals = expected(undefined, new Float64Array(count)).map(
        (hazard, row) => shared[row] - hazard * values[row],
      );
      for (const [term, row] of termRows.entries())
        residuals[row] += weights[row] * (values[row] - termMeans[term]);
      // With late entry the weights are taken as known, as by R's finegray and coxph.
      if (!late) addCensoring(values, termMeans, residuals);
      return residuals;
    },
  };
}
