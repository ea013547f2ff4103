// Which rows train and which are tested. A plan holds each repeat's splits.
import {
  type CategoryColumn,
  createContext,
  type Dataset,
  type FitContext,
  possibleFolds,
} from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import {
  canSplit,
  repeatedFolds,
  type Split,
  splitsFromFolds,
  withoutClusters,
} from "@islet/core/resampling";
import { childSeed, indicesWhere, joinArrays, quantilesOf, take } from "@islet/numeric";

export type Plan = readonly (readonly Split[])[];

export interface FoldOptions {
  readonly folds?: number;
  readonly repeats?: number;
}

const LEAST_CLUSTERS = 3;

function checkSplittable(data: Dataset): void {
  if (data.sampling?.clusters) {
    // A model that is fitted on one cluster could hold none out, to choose its penalty.
    if (possibleFolds(data, LEAST_CLUSTERS, 0).length === LEAST_CLUSTERS) return;
    throw new InputError(
      `Fewer than ${LEAST_CLUSTERS} clusters have the rarer outcome, which is too few for folds of whole clusters. Name their column with \`site\` in place of \`cluster\`, or use \`evaluate: false\`.`,
    );
  }
  if (canSplit(data)) return;
  throw new InputError(
    "Only one patient has the rarer outcome, so no score can be measured. Add patients, or use `evaluate: false`.",
  );
}

/** Each repeat's stratified folds, with groups kept whole. */
export function planFolds(
  data: Dataset,
  { folds = 10, repeats = 1 }: FoldOptions = {},
  context: FitContext = createContext(),
): Split[][] {
  checkSplittable(data);
  const plan = repeatedFolds(data, folds, repeats, childSeed(context.seed, "folds"));
  if (plan[0].length < folds) {
    context.onNotice(
      data.counts && !data.sampling?.clusters && new Set(data.groups).size === plan[0].length
        ? `These counts were dealt among ${plan[0].length} sets of patients, so there are that many folds and not ${folds}.`
        : `Only ${plan[0].length} ${data.sampling?.clusters ? "clusters" : "patients"} have the rarer outcome, so there are that many folds and not ${folds}.`,
    );
  }
  return plan;
}

/** A holdout is some of this many stratified slices. */
const SLICES = 100;

/** One stratified test set of about `share` of the rows in each repeat. */
export function planHoldout(data: Dataset, share: number, repeats: number, { seed }: FitContext): Split[][] {
  checkSplittable(data);
  return repeatedFolds(data, SLICES, repeats, childSeed(seed, "holdout")).map((slices) => {
    const count = Math.min(slices.length - 1, Math.max(1, Math.round(share * slices.length)));
    // Evenly spaced, since the largest groups are assigned to the first slices.
    const chosen = slices.filter(
      (_, at) => Math.floor(((at + 1) * count) / slices.length) > Math.floor((at * count) / slices.length),
    );
    const tested = new Int32Array(data.table.rows);
    for (const row of joinArrays(chosen.map(({ test }) => test))) tested[row] = 1;
    return [splitsFromFolds(tested)[1]];
  });
}

/** A patient who is tested must not be trained on, wherever and whenever their other rows are. */
function withoutTestedGroups(data: Dataset, { train, test }: Split, { onNotice }: FitContext): Split {
  function outside(groups: Int32Array): Int32Array {
    const tested = new Set(take(groups, test));
    return train.filter((row) => !tested.has(groups[row]));
  }
  if (data.sampling?.clusters) {
    // Families can be kept whole in a split by time, and clinics cannot.
    const apart = outside(data.groups);
    const isWhole = 2 * apart.length >= train.length;
    if (apart.length < train.length)
      onNotice(
        isWhole
          ? "Some clusters were on both sides of a split. They were tested, and left out of its training."
          : "Most clusters are on both sides of this split, so it tests other patients of the same clusters.",
      );
    if (isWhole) return { train: apart, test };
  }
  // With counts, a group is only a random set of patients.
  const kept = data.counts ? train : outside(withoutClusters(data).groups);
  if (kept.length < train.length)
    onNotice(
      "Some patients or copied rows were on both sides of a split. They were tested, and left out of its training.",
    );
  return { train: kept, test };
}

/** Each site is tested by a model of the others. */
export function planSites(data: Dataset, sites: CategoryColumn, context: FitContext): Split[][] {
  const splits = splitsFromFolds(sites.codes);
  if (splits.length < 2 || splits.length > data.table.rows / 5) {
    throw new InputError(
      `To leave one site out, ${quote(sites.name)} needs at least 2 values, with 5 rows each on average. It has ${splits.length}.`,
    );
  }
  return [splits.map((split) => withoutTestedGroups(data, split, context))];
}

/** The latest `share` of the rows are tested by a model of the earlier ones. Equal times stay together. */
export function planTime(data: Dataset, times: Float32Array, share: number, context: FitContext): Split[][] {
  const [cut] = quantilesOf(times, [1 - share], data.counts);
  const isLast = !times.some((time) => time > cut);
  const isLater = (row: number): boolean => (isLast ? times[row] >= cut : times[row] > cut);
  const split = {
    train: indicesWhere(times.length, (row) => !isLater(row)),
    test: indicesWhere(times.length, isLater),
  };
  if (split.train.length === 0)
    throw new InputError(
      "Every row has the same time, so none is earlier. Choose another column for `time`.",
    );
  return [[withoutTestedGroups(data, split, context)]];
}
