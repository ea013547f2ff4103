// What it takes to define, fit and save a model. Each folder has an entry of its own with the rest.

export {
  classWeightsOf,
  createRandom,
  extentOf,
  gramOf,
  linearScores,
  logistic,
  logOdds,
  momentsOf,
  prevalenceOf,
  quantilesOf,
  ridgeSolver,
} from "@islet/numeric";
export {
  countedSum,
  createDataset,
  type Dataset,
  renumberGroups,
  rowPerPatient,
  rowsByClass,
  takeRows,
} from "./dataset.ts";
export { InputError } from "./errors.ts";
export { fitAll } from "./executor/fit-all.ts";
export { outOfFold } from "./executor/out-of-fold.ts";
export { expectedSeconds, fitLearner, fitTransform } from "./fitting/fit.ts";
export { applyTransform, predictRisks, riskGraph } from "./fitting/fitted.ts";
export { linearGraph, matrixOf, rowMatrixOf } from "./fitting/graphs.ts";
export { pipeline } from "./fitting/pipeline.ts";
export { prevalence } from "./fitting/prevalence.ts";
export { exportModel } from "./model-file/export-model.ts";
export type { ModelMetadata } from "./model-file/metadata.ts";
export { type OpenModel, openModel } from "./model-file/open-model.ts";
export { oversampled } from "./resampling/inner-sets.ts";
export { possibleFolds } from "./resampling/splits.ts";
export { fieldsOf } from "./schema/fields.ts";
export type { Field } from "./schema/schema.ts";
export type { LearnerSpec, Spec, StepSpec } from "./spec-types.ts";
export { childContext, createContext, type FitContext } from "./specs/context.ts";
export {
  defineComposite,
  defineLearner,
  defineSampler,
  defineTransform,
  type SpecHelper,
} from "./specs/define.ts";
export type { FittedLearner, FittedTransform, GraphTable } from "./specs/kind.ts";
export type { Resampling } from "./specs/resampling.ts";
export { specOption } from "./specs/spec.ts";
export {
  type CategoryColumn,
  type Column,
  categoryColumn,
  cellsOf,
  levelCounts,
  levelWeights,
  missingCount,
  type NumberColumn,
  numberColumn,
  numbersOf,
  type Table,
  takeTableRows,
  textsOf,
} from "./table.ts";
