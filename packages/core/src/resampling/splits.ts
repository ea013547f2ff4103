import {
  childSeed,
  createRandom,
  indicesWhere,
  joinArrays,
  math,
  range,
  shuffle,
  sumOf,
  take,
} from "@islet/numeric";
import { type Dataset, renumberGroups } from "../dataset.ts";
import { InputError } from "../errors.ts";
import { BINARY } from "../outcomes/binary/kind.ts";
import { kindOf, type Outcome } from "../outcomes/registry.ts";
import type { FitContext } from "../specs/context.ts";

export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

type Rows = Pick<Dataset, "labels" | "groups" | "counts" | "sampling" | "hasAddedRows"> & {
  readonly outcome?: Outcome;
};

interface GroupCounts {
  readonly ids: Int32Array;
  /** For each stratum, its rows in each group. */
  readonly sizes: readonly Float64Array[];
  /** The most folds that can each hold the rarer of two strata: with more, of the two commonest. */
  readonly mostFolds: number;
}

function countGroups({ labels, groups, counts, hasAddedRows, outcome = BINARY }: Rows): GroupCounts {
  if (hasAddedRows)
    throw new Error(
      "These rows hold copies, which would cross a split. Take folds from the fit's `resampling`.",
    );
  const { ids, count } = renumberGroups(groups);
  const strata = kindOf(outcome).strata({ outcome, labels });
  const sizes: Float64Array[] = [];
  for (let row = 0; row < labels.length; row++) {
    while (sizes.length <= strata[row]) sizes.push(new Float64Array(count));
    sizes[strata[row]][ids[row]] += counts ? counts[row] : 1;
  }
  const holding = sizes.map((own) => indicesWhere(count, (group) => own[group] > 0).length);
  const [without = 0, withOutcome = 0] = holding.length > 2 ? holding.sort((a, b) => b - a) : holding;
  return { ids, sizes, mostFolds: kindOf(outcome).rarer(withOutcome, without) };
}

/** Each group's fold. Large groups go first, each to the fold that is shortest of the strata it holds. */
function assignGroups({ sizes }: GroupCounts, folds: number, seed: number): Int32Array {
  const totals = sizes.reduce((sums, own) => sums.map((sum, group) => sum + own[group]));
  const shuffled = shuffle(range(totals.length), createRandom(seed));
  const withSize = (test: (size: number) => boolean): Int32Array =>
    take(
      shuffled,
      indicesWhere(shuffled.length, (at) => test(totals[shuffled[at]])),
    );
  const large = Array.from(withSize((size) => size > 1)).sort((a, b) => totals[b] - totals[a]);
  const order = joinArrays([new Int32Array(large), withSize((size) => size === 1)]);

  const scales = sizes.map((own) => math.pow(sumOf(own) || 1, -2));
  const held = sizes.map(() => new Float64Array(folds));
  const [heldInAll, costs] = [new Float64Array(folds), new Float64Array(folds)];
  const foldOf = new Int32Array(totals.length);
  for (let turn = 0; turn < order.length; turn++) {
    const group = order[turn];
    for (let fold = 0; fold < folds; fold++) costs[fold] = 0;
    for (let stratum = 0; stratum < sizes.length; stratum++) {
      const size = sizes[stratum][group];
      for (let fold = 0; size > 0 && fold < folds; fold++)
        costs[fold] += held[stratum][fold] * size * scales[stratum];
    }
    let best = 0;
    for (let fold = 1; fold < folds; fold++)
      if (costs[fold] < costs[best] || (costs[fold] === costs[best] && heldInAll[fold] < heldInAll[best]))
        best = fold;
    foldOf[group] = best;
    heldInAll[best] += totals[group];
    for (let stratum = 0; stratum < sizes.length; stratum++) held[stratum][best] += sizes[stratum][group];
  }
  return foldOf;
}

function splitAt(foldOfRow: Int32Array, fold: number): Split {
  const [train, test] = [new Int32Array(foldOfRow.length), new Int32Array(foldOfRow.length)];
  let tested = 0;
  for (let row = 0; row < foldOfRow.length; row++) {
    train[row - tested] = test[tested] = row;
    tested += Number(foldOfRow[row] === fold);
  }
  return { train: train.slice(0, train.length - tested), test: test.slice(0, tested) };
}

/** One split for each distinct fold number, which holds out the rows that have it. */
export function splitsFromFolds(foldOfRow: Int32Array): Split[] {
  return [...new Set(foldOfRow)].sort((a, b) => a - b).map((fold) => splitAt(foldOfRow, fold));
}

/** Whether more than one group holds each outcome. */
export function canSplit(rows: Rows): boolean {
  return countGroups(rows).mostFolds > 1;
}

/**
 * Stratified folds that keep each group whole. There are fewer than asked if fewer groups hold the rarer
 * outcome, and none if only one does.
 */
export function possibleFolds(rows: Rows, folds: number, seed: number): Split[] {
  const counts = countGroups(rows);
  const usable = Math.min(folds, counts.mostFolds);
  if (usable < 2) return [];
  const foldOfRow = take(assignGroups(counts, usable, seed), counts.ids);
  return Array.from({ length: usable }, (_, fold) => splitAt(foldOfRow, fold)).filter(
    ({ test }) => test.length > 0,
  );
}

/** As `possibleFolds`, for work that cannot go on without a split. */
export function stratifiedFolds(rows: Rows, folds: number, seed: number): Split[] {
  const splits = possibleFolds(rows, folds, seed);
  if (splits.length > 0) return splits;
  throw new InputError(
    `Too few ${rows.sampling?.clusters ? "clusters" : "patients"} have the rarer outcome to hold any of them out. ` +
      "Add patients, or use a model that makes no inner split, such as logistic.",
  );
}

export function repeatedFolds(rows: Rows, folds: number, repeats: number, seed: number): Split[][] {
  return Array.from({ length: repeats }, (_, repeat) =>
    stratifiedFolds(rows, folds, childSeed(seed, "repeat", repeat)),
  );
}

/** The share of so many folds that are held out together comes within this of what was asked. */
const SHARE_TOLERANCE = 0.01;

/** Holds out about `share` of the rows, if the rarer outcome has patients enough for that. */
export function holdOut(rows: Rows, share: number, seed: number): Split | undefined {
  let folds = 2;
  const heldOf = (count: number): number => Math.min(count - 1, Math.max(1, Math.round(share * count)));
  while (Math.abs(heldOf(folds) / folds - share) > Math.min(SHARE_TOLERANCE, share / 20) && folds < 1000)
    folds++;
  const counts = countGroups(rows);
  if (counts.mostFolds < folds) return undefined;
  // The last folds: the largest group, which could fill one alone, is assigned to the first.
  const foldOfRow = take(assignGroups(counts, folds, seed), counts.ids);
  const isHeld = foldOfRow.map((fold) => Number(fold >= folds - heldOf(folds)));
  const split = splitAt(isHeld, 1);
  return split.test.length > 0 ? split : undefined;
}

/** Stratified folds inside a fit, which keep groups whole. */
export function innerSplits(data: Dataset, folds: number, { seed }: FitContext): Split[] {
  return stratifiedFolds(data, folds, childSeed(seed, "folds"));
}
