import { indicesWhere, range, sumOf } from "./arrays.ts";
import { type Dataset, renumberGroups } from "./dataset.ts";
import { InputError } from "./errors.ts";
import { childSeed, createRandom, shuffle } from "./random.ts";

export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

type Rows = Pick<Dataset, "labels" | "groups">;

interface GroupCounts {
  readonly ids: Int32Array;
  /** Rows of each class in each group. */
  readonly negatives: Int32Array;
  readonly positives: Int32Array;
}

function countGroups({ labels, groups }: Rows): GroupCounts {
  const { ids, count } = renumberGroups(groups);
  const negatives = new Int32Array(count);
  const positives = new Int32Array(count);
  for (let row = 0; row < labels.length; row++) (labels[row] ? positives : negatives)[ids[row]]++;
  return { ids, negatives, positives };
}

/** Each group's fold. Large groups go first, each to the fold that is shortest of the classes it holds. */
function dealGroups({ negatives, positives }: GroupCounts, folds: number, seed: number): Int32Array {
  const sizeOf = (group: number): number => negatives[group] + positives[group];
  const shuffled = shuffle(range(positives.length), createRandom(seed));
  const large = Array.from(shuffled.filter((group) => sizeOf(group) > 1));
  const order = [...large.sort((a, b) => sizeOf(b) - sizeOf(a)), ...shuffled.filter((g) => sizeOf(g) === 1)];

  const negativeScale = sumOf(negatives) ** -2;
  const positiveScale = sumOf(positives) ** -2;
  const heldNegatives = new Int32Array(folds);
  const heldPositives = new Int32Array(folds);
  const foldOf = new Int32Array(positives.length);
  for (const group of order) {
    let best = 0;
    let leastCost = Infinity;
    let leastSize = Infinity;
    for (let fold = 0; fold < folds; fold++) {
      const cost =
        heldNegatives[fold] * negatives[group] * negativeScale +
        heldPositives[fold] * positives[group] * positiveScale;
      const size = heldNegatives[fold] + heldPositives[fold];
      if (cost > leastCost || (cost === leastCost && size >= leastSize)) continue;
      best = fold;
      leastCost = cost;
      leastSize = size;
    }
    foldOf[group] = best;
    heldNegatives[best] += negatives[group];
    heldPositives[best] += positives[group];
  }
  return foldOf;
}

/** One split for each distinct fold number, which holds out the rows that have it. */
export function splitsFromFolds(foldOfRow: Int32Array): Split[] {
  return [...new Set(foldOfRow)]
    .sort((a, b) => a - b)
    .map((fold) => ({
      train: indicesWhere(foldOfRow.length, (row) => foldOfRow[row] !== fold),
      test: indicesWhere(foldOfRow.length, (row) => foldOfRow[row] === fold),
    }));
}

/**
 * Stratified folds that keep each group whole. There are fewer than asked if fewer groups hold the rarer
 * outcome, and none if only one does.
 */
export function possibleFolds(rows: Rows, folds: number, seed: number): Split[] {
  const counts = countGroups(rows);
  const groupsWith = (sizes: Int32Array): number => sizes.reduce((total, size) => total + Math.sign(size), 0);
  const usable = Math.min(folds, groupsWith(counts.negatives), groupsWith(counts.positives));
  if (usable < 2) return [];
  const foldOfGroup = dealGroups(counts, usable, seed);
  return splitsFromFolds(counts.ids.map((group) => foldOfGroup[group]));
}

/** As `possibleFolds`, for work that cannot go on without a split. */
export function stratifiedFolds(rows: Rows, folds: number, seed: number): Split[] {
  const splits = possibleFolds(rows, folds, seed);
  if (splits.length > 0) return splits;
  throw new InputError(
    "Too few patients have the rarer outcome to hold any of them out. " +
      "Add patients, or use a model that makes no inner split, such as logistic.",
  );
}

export function repeatedFolds(rows: Rows, folds: number, repeats: number, seed: number): Split[][] {
  return Array.from({ length: repeats }, (_, repeat) =>
    stratifiedFolds(rows, folds, childSeed(seed, "repeat", repeat)),
  );
}

/** Holds out about `share` of the rows, up to a half, if the rarer outcome has patients enough for that. */
export function holdOut(rows: Rows, share: number, seed: number): Split | undefined {
  const folds = Math.max(2, Math.round(1 / share));
  const splits = possibleFolds(rows, folds, seed);
  // The last fold: the largest group, which could fill one alone, is dealt to the first.
  return splits.length === folds ? splits.at(-1) : undefined;
}
