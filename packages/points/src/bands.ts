// The best few bands for one predictor, by weighted least squares on its bins.

import { LEAST_PATIENTS } from "@islet/core/schema";
import { indexOfMaximum, indexOfMinimum, sumOf } from "@islet/numeric";
import { type Bins, obeysSign } from "./bins.ts";

export interface Bands {
  /** Each bin's band. */
  readonly ofBin: Uint8Array;
  /** Each band's log odds. */
  readonly values: readonly number[];
  /** Twice what they gain in log likelihood over a single band, less their cost. */
  readonly gain: number;
}

/** For each bin: its weight, and that times the log odds that it calls for. */
export interface BinSums {
  readonly weights: Float64Array;
  readonly totals: Float64Array;
}

export interface BandLimits {
  readonly mostBands: number;
  /** The fewest patients in a band. */
  readonly leastPatients: number;
  /** What a band must gain to be worth a line on the card. */
  readonly bandCost: number;
}

type Runs = { readonly fit: number; readonly runs: readonly number[][] };

/** For each number of bands from 1, the best way to cut bins that are in order. */
function bestRuns(
  order: readonly number[],
  fitOf: (bins: readonly number[]) => number,
  most: number,
): Runs[] {
  const none: Runs = { fit: -Infinity, runs: [] };
  const fits = order.map((_, last) =>
    order.slice(0, last + 1).map((_bin, first) => fitOf(order.slice(first, last + 1))),
  );
  // By the number of bins that are covered.
  let best: Runs[] = [{ fit: 0, runs: [] }, ...order.map(() => none)];
  return Array.from({ length: most }, () => {
    const before = best;
    best = [
      none,
      ...fits.map((endingHere, last) => {
        const first = indexOfMaximum(endingHere.map((fit, at) => before[at].fit + fit));
        const { fit, runs } = before[first];
        return { fit: fit + endingHere[first], runs: [...runs, order.slice(first, last + 1)] };
      }),
    ];
    return best[order.length];
  });
}

/** The bins at which a band may start under a sign. Neighbours in the wrong order are pooled, until none are. */
function monotoneStarts(
  order: readonly number[],
  meanOf: (bins: readonly number[]) => number,
  sign: number,
): Set<number> {
  const pools: number[][] = [];
  for (const bin of order) {
    let pool = [bin];
    while (pools.length > 0 && sign * (meanOf(pool) - meanOf(pools[pools.length - 1])) <= 0)
      pool = [...(pools.pop() ?? []), ...pool];
    pools.push(pool);
  }
  return new Set(pools.map(([first]) => first));
}

export function bestBands(
  column: Bins,
  { weights, totals }: BinSums,
  { mostBands: most, leastPatients: least, bandCost }: BandLimits,
): Bands {
  const { sizes, levels, sign } = column;
  const over = (values: ArrayLike<number>, bins: readonly number[]): number =>
    bins.reduce((total, bin) => total + values[bin], 0);
  const meanOfBins = (bins: readonly number[]): number => over(totals, bins) / over(weights, bins) || 0;
  const fitOf = (bins: readonly number[]): number =>
    over(sizes, bins) < least ? -Infinity : over(totals, bins) * meanOfBins(bins);
  const all = [...sizes.keys()];
  const missing = all.length - 1;
  // Bins of too few patients say nothing of themselves, and go with the band nearest the average.
  const unknown = all.filter((bin) => (levels || bin === missing) && sizes[bin] < LEAST_PATIENTS);
  const order = all.filter((bin) => !unknown.includes(bin) && (levels || bin !== missing));
  if (levels) order.sort((a, b) => meanOfBins([a]) - meanOfBins([b]));

  const hasMissingBand = !levels && !unknown.includes(missing);
  const starts = sign ? monotoneStarts(order, meanOfBins, sign) : undefined;
  const fitOfRun = (bins: readonly number[]): number =>
    starts?.has(bins[0]) === false ? -Infinity : fitOf(bins);
  const choices = bestRuns(order, fitOfRun, most).flatMap(({ fit, runs }) => {
    if (fit === -Infinity) return [];
    if (!hasMissingBand) return [runs];
    return [
      ...runs.map((run, at) => runs.with(at, [...run, missing])),
      ...(runs.length < most ? [[...runs, [missing]]] : []),
    ];
  });
  const known = all.filter((bin) => !unknown.includes(bin));
  function bandsOf(runs: readonly number[][]): Omit<Bands, "gain"> {
    const values = runs.map(meanOfBins);
    const ofBin = new Uint8Array(all.length).fill(
      indexOfMinimum(values.map((value) => Math.abs(value - meanOfBins(known)))),
    );
    for (const [band, bins] of runs.entries()) for (const bin of bins) ofBin[bin] = band;
    return { ofBin, values };
  }
  // The missing values can pull the band that they join out of order.
  const gains = choices.map((runs) =>
    sign && !obeysSign(column, bandsOf(runs))
      ? -Infinity
      : sumOf(runs.map(fitOf)) - fitOf(known) - bandCost * (runs.length - 1),
  );
  const chosen = indexOfMaximum(gains);
  return { ...bandsOf(gains[chosen] > 0 ? choices[chosen] : [known]), gain: Math.max(0, gains[chosen]) || 0 };
}
