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
export { type Estimate, METRIC_NAMES, type MetricName, type Metrics } from "@islet/evaluation";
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
export * from "@islet/transformers";
export * from "./neural-cascade.ts";
export * from "@islet/oracles";
export * from "@islet/recurrent-ensembles";
export { tuned } from "@islet/tuning";
export { buildSpecs, type ModelChoice, type Settings } from "./build-specs.ts";
export type { CohortSummary } from "./cohort-summary.ts";
export * from "./evaluate.ts";
export * from "./explain.ts";
export { loadModel, type Model, type Prediction } from "./load-model.ts";
export {
  DEFAULT_MODEL,
  describeModel,
  MODEL_NAMES,
  type ModelDescription,
  type OptionDescription,
} from "./models.ts";
export * from "./select.ts";
export type { Evaluation, ModelResult, OutOfFoldRisk } from "./study.ts";
export * from "./train.ts";
