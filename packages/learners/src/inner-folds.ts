import {
  childContext,
  childSeed,
  type Dataset,
  type FitContext,
  joinArrays,
  oversampled,
  possibleFolds,
  takeRows,
} from "@islet/core";

export interface InnerFold {
  readonly training: Dataset;
  readonly heldOut: Dataset;
}

/** So many held-out rows settle a penalty or a curve, so a large table needs fewer folds. */
const ENOUGH_HELD_OUT = 8000;

/** Inner folds, each resampled on its own. With too few patients to split, the one fold holds out its own rows. */
export function innerFolds(
  data: Dataset,
  folds: number,
  context: FitContext,
  enough = ENOUGH_HELD_OUT,
): InnerFold[] {
  const splits = possibleFolds(data, folds, childSeed(context.seed, "folds"));
  if (splits.length === 0) return [{ training: oversampled(data, context), heldOut: data }];
  return splits.slice(0, Math.ceil(enough / splits[0].test.length)).map(({ train, test }, fold) => ({
    training: oversampled(takeRows(data, train), childContext(context, "fold", fold)),
    heldOut: takeRows(data, test),
  }));
}

export function heldOutcomes(folds: readonly InnerFold[]): Pick<Dataset, "labels" | "weights"> {
  return {
    labels: joinArrays(folds.map(({ heldOut }) => heldOut.labels)),
    weights: joinArrays(folds.map(({ heldOut }) => heldOut.weights)),
  };
}
