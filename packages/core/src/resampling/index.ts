export { withoutClusters } from "../dataset.ts";
export type { Sampling } from "../sampling.ts";
export type { Fold } from "../specs/resampling.ts";
export { resamplingOf, withoutWeightlessRows } from "./inner-sets.ts";
export { evenPatients, singlePatients } from "./patients.ts";
export {
  canSplit,
  holdOut,
  innerSplits,
  repeatedFolds,
  type Split,
  splitsFromFolds,
  stratifiedFolds,
} from "./splits.ts";
