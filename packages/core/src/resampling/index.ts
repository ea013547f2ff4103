export { type Fold, resamplingOf } from "./inner-sets.ts";
export { asMembers, type Candidate, innerSplits, type OutOfFold } from "./out-of-fold.ts";
export { canSplit, holdOut, repeatedFolds, type Split, splitsFromFolds, stratifiedFolds } from "./splits.ts";
