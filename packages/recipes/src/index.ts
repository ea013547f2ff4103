export { type Cohort, type ColumnView, readCohort, type TableOptions, viewColumns } from "@islet/cohort";
export { type LearnerSpec, type ModelMetadata, pipeline, prevalence, type Spec } from "@islet/core";
export { InputError } from "@islet/core/errors";
export {
  multiplyImputed,
  type SimulatedPatient,
  type SimulationOptions,
  simulate,
  simulatePatients,
  simulateVisits,
} from "@islet/data-prep";
export {
  clip,
  dropConstant,
  histories,
  impute,
  interactions,
  logSkewed,
  mice,
  minMax,
  oneHot,
  ordinalCodes,
  oversample,
  quantileScale,
  removeOutliers,
  robustScale,
  smote,
  splines,
  standardize,
  undersample,
} from "@islet/data-prep/steps";
export {
  adaboost,
  type BlendMember,
  bagging,
  blend,
  boosting,
  cascading,
  randomColumns,
  stacking,
  stackingOptions,
  voting,
} from "@islet/ensembles";
export { type Estimate, type Finding, METRIC_NAMES, type MetricName, type Metrics } from "@islet/evaluation";
export {
  adaptdiab,
  anova,
  boruta,
  fisher,
  forward,
  genetic,
  mutualInformation,
  pointBiserial,
  variance,
} from "@islet/feature-selection";
export {
  additive,
  calibrated,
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
export { byLevel, multinomial, ordinal } from "@islet/levels";
export { mlp, tabm } from "@islet/neural";
export { grnnOracle, rGrnnOracle } from "@islet/oracles";
export type { Plan } from "@islet/plan";
export { points } from "@islet/points";
export { bilstm, gru, lstm, rfBilstm, rfGru, rfLstm } from "@islet/recurrent-ensembles";
export {
  type Development,
  loadModel,
  type Model,
  type Patient,
  type Prediction,
  type Refusal,
  type Score,
} from "@islet/runtime";
export { cox, fineGray, hazards, meanIncidence } from "@islet/survival";
export { type DataSource, LIMITS, type PatientOptions, readLabels } from "@islet/tables";
export { ftTransformer, isaFt } from "@islet/transformers";
export { tuned } from "@islet/tuning";
export { auto } from "./catalogue/auto.ts";
export { buildSpecs, type ModelChoice, type Settings } from "./catalogue/build-specs.ts";
export {
  describeModel,
  describeOptions,
  MODEL_NAMES,
  type ModelDescription,
  type OptionDescription,
} from "./catalogue/models.ts";
export { nnCascade, nnEnsemble } from "./catalogue/neural-cascade.ts";
export type { CohortSummary, Counts } from "./results/cohort-summary.ts";
export type { VisitsSummary } from "./results/courses.ts";
export type { Effect } from "./results/effects.ts";
export type { Equation } from "./results/equation.ts";
export type { Evaluation, Validation } from "./results/evaluation.ts";
export type { LossCurve } from "./results/insights.ts";
export type { Instability } from "./results/instability.ts";
export type { ModelResult } from "./results/models.ts";
export type { OutOfFoldRisk } from "./results/out-of-fold.ts";
export type { Proposal } from "./results/study-plan.ts";
export type { TableOne, TableOneColumn } from "./results/table-one.ts";
export { VERSION } from "./version.generated.ts";
export { type Audit, type AuditOptions, audit, type ProtocolResult } from "./workflows/audit.ts";
export { type Defined, type DefineOptions, define } from "./workflows/define.ts";
export { type Evaluated, type EvaluateOptions, evaluate } from "./workflows/evaluate.ts";
export {
  type ExplainOptions,
  type Explanation,
  explain,
  type Importance,
  type PatientExplanation,
} from "./workflows/explain.ts";
export { readModelChoice } from "./workflows/model-choice.ts";
export type { Planned } from "./workflows/options.ts";
export { planText, readPlan, withModelPaths } from "./workflows/plan-file.ts";
export { type Proposed, propose } from "./workflows/propose.ts";
export type { SizeScore } from "./workflows/rivals.ts";
export { type Selected, type SelectOptions, select } from "./workflows/select.ts";
export { type Sized, type SizeOptions, size } from "./workflows/size.ts";
export { type Trained, type TrainOptions, train, type Updated } from "./workflows/train.ts";
export { type UpdateOptions, update } from "./workflows/update.ts";
export {
  type Validated,
  type ValidateOptions,
  type ValidateRiskOptions,
  validate,
} from "./workflows/validate.ts";
