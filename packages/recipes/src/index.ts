export {
  InputError,
  type LearnerSpec,
  type ModelMetadata,
  pipeline,
  prevalence,
  type Spec,
} from "@islet/core";
export * from "@islet/data-prep";
export * from "@islet/ensembles";
export { type Estimate, type Finding, METRIC_NAMES, type MetricName, type Metrics } from "@islet/evaluation";
export {
  adaptdiab,
  anova,
  boruta,
  fisher,
  genetic,
  mutualInformation,
  pointBiserial,
  variance,
} from "@islet/feature-selection";
export {
  elm,
  extraTrees,
  gradientBoosting,
  knn,
  logistic,
  naiveBayes,
  pnn,
  randomForest,
  sgd,
  splineLogistic,
  svm,
  tree,
} from "@islet/learners";
export { mlp, tabm } from "@islet/neural";
export * from "@islet/oracles";
export * from "@islet/recurrent-ensembles";
export * from "@islet/transformers";
export { tuned } from "@islet/tuning";
export * from "./audit.ts";
export { auto } from "./auto.ts";
export { buildSpecs, type ModelChoice, type Settings } from "./build-specs.ts";
export type { CohortSummary, Counts } from "./cohort-summary.ts";
export type { Equation } from "./equation.ts";
export { type Evaluated, type EvaluateOptions, evaluate } from "./evaluate.ts";
export type { Evaluation, ModelResult, OutOfFoldRisk, Validation } from "./evaluation.ts";
export * from "./explain.ts";
export type { LossCurve } from "./insights.ts";
export {
  fingerprintOf,
  loadModel,
  type Model,
  openModelFile,
  type Prediction,
  readModelFile,
  type Score,
} from "./load-model.ts";
export {
  DEFAULT_MODEL,
  describeModel,
  describeOptions,
  MODEL_NAMES,
  type ModelDescription,
  type OptionDescription,
} from "./models.ts";
export { nnCascade, nnEnsemble } from "./neural-cascade.ts";
export { checkedPatient, type Patient, patientSchema } from "./patient.ts";
export type { ColumnPortrait, Portrait } from "./portrait.ts";
export * from "./reproduce/index.ts";
export * from "./select.ts";
export * from "./train.ts";
export * from "./validate.ts";
