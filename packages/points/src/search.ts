// Chooses predictors and their bands together: forward steps, backfitting, and then a try at replacing each predictor.

import { boundedLogOdds, dot, indexOfMaximum, logistic, math, sumOf } from "@islet/numeric";
import { type BandLimits, type Bands, type BinSums, bestBands } from "./bands.ts";
import type { Bins } from "./bins.ts";

export interface Problem extends BandLimits {
  readonly bins: readonly Bins[];
  /** What each row's risk should be. */
  readonly targets: Float64Array;
  readonly weights: Float64Array;
  readonly always: readonly number[];
  readonly maxFeatures: number;
}

/** By the column's position. */
export type Chosen = Map<number, Bands>;

/** Newton's step is not to be trusted further, in log odds. */
const LONGEST_STEP = 2;

export function searchBands({ bins, targets, weights, always, maxFeatures, ...limits }: Problem): Chosen {
  let chosen: Chosen = new Map();
  const scores = new Float64Array(targets.length).fill(
    boundedLogOdds(dot(targets, weights) / sumOf(weights)),
  );
  const [residuals, curvatures] = [scores.slice(), scores.slice()];

  function renew(): void {
    for (let row = 0; row < scores.length; row++) {
      const risk = logistic(scores[row]);
      residuals[row] = weights[row] * (targets[row] - risk);
      curvatures[row] = weights[row] * risk * (1 - risk);
    }
  }
  const loss = (): number =>
    scores.reduce(
      (total, score, row) => total + weights[row] * (math.log1p(math.exp(score)) - targets[row] * score),
      0,
    );
  const valuesOf = (column: number, bands?: Bands): Float64Array =>
    Float64Array.from(bins[column].sizes, (_, bin) => bands?.values[bands.ofBin[bin]] ?? 0);

  function sumsOf(column: number): BinSums {
    const { codes, sizes } = bins[column];
    const [slopes, bends] = [new Float64Array(sizes.length), new Float64Array(sizes.length)];
    for (let row = 0; row < codes.length; row++) {
      slopes[codes[row]] += residuals[row];
      bends[codes[row]] += curvatures[row];
    }
    const totals = valuesOf(column, chosen.get(column)).map(
      (value, bin) =>
        bends[bin] * value +
        Math.sign(slopes[bin]) * Math.min(Math.abs(slopes[bin]), LONGEST_STEP * bends[bin]),
    );
    return { weights: bends, totals };
  }
  const proposal = (column: number): Bands => bestBands(bins[column], sumsOf(column), limits);

  function set(column: number, bands: Bands | undefined): void {
    const [before, after] = [valuesOf(column, chosen.get(column)), valuesOf(column, bands)];
    const { codes } = bins[column];
    for (let row = 0; row < codes.length; row++) scores[row] += after[codes[row]] - before[codes[row]];
    if (bands) chosen.set(column, bands);
    else chosen.delete(column);
    renew();
  }
  function backfit(rounds: number): void {
    for (let round = 0; round < rounds; round++)
      for (const column of chosen.keys()) set(column, proposal(column));
  }
  function addBest(except?: number): boolean {
    const gains = bins.map((_, column) =>
      chosen.has(column) || column === except ? 0 : proposal(column).gain,
    );
    const best = indexOfMaximum(gains);
    if (gains[best] > 0) set(best, proposal(best));
    return gains[best] > 0;
  }

  renew();
  for (const column of always) set(column, proposal(column));
  while (chosen.size < maxFeatures && addBest()) backfit(1);
  backfit(2);
  for (const column of [...chosen.keys()].filter((at) => !always.includes(at))) {
    const [kept, keptScores, least] = [new Map(chosen), scores.slice(), loss()];
    set(column, undefined);
    backfit(1);
    if (addBest(column)) backfit(2);
    if (loss() < least) continue;
    chosen = kept;
    scores.set(keptScores);
    renew();
  }
  backfit(2);
  return chosen;
}
