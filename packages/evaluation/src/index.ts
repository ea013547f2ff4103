export type { Estimate } from "@islet/numeric";
export { CALIBRATION_METRICS, calibrationFaults } from "./calibration-faults.ts";
export type { Finding } from "./checks/finding.ts";
export { checkSignal, checkTable } from "./checks/index.ts";
export { chiSquaredTail, compareModels, type Difference, type Differences, patientsIn } from "./compare.ts";
export {
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
  finalTask,
} from "./cross-validate.ts";
export { type Curves, curvesOf } from "./curves.ts";
export { inferenceFor, patientWeights } from "./inference.ts";
export { normalInterval } from "./intervals.ts";
export { METRIC_NAMES, type MetricName, measure, pooled, type TestedFold } from "./measure.ts";
export {
  asShare,
  type Corrected,
  corrected,
  judgeOf,
  type Performance,
  type ViewOptimism,
} from "./optimism.ts";
export { type Concordance, concordanceOf, harrellValue } from "./outcomes/event/concordance.ts";
export { coxSlopeOf, coxSlopeValue } from "./outcomes/event/cox-slope.ts";
export {
  type FollowUpSummary,
  type RiskGroup,
  riskGroupsOf,
  summarizeFollowUp,
} from "./outcomes/event/incidence.ts";
export { type OverallScores, overallDifference, overallScores } from "./outcomes/levels/overall.ts";
export { type FoldOptions, type Plan, planFolds, planHoldout, planSites, planTime } from "./plans.ts";
export { calibrationSlope } from "./pooled.ts";
export { type Pooled, poolByRubin } from "./rubin.ts";
export {
  anticipatedBinary,
  anticipatedEvent,
  coxSnell,
  developmentSize,
  rileyForSurvival,
  rileySampleSize,
  rSquaredOfConcordance,
  type SampleSize,
} from "./sample-size.ts";
export { type Metrics, onlyMetrics, type Repeats, scoreFolds } from "./score.ts";
export { type HeldOutRisks, type ScoredView, scoreViews, type ViewOptions } from "./score-views.ts";
export { type Shift, shiftsSince } from "./shift.ts";
export { type OverSites, type SitesResult, scoreSites } from "./sites.ts";
export { pooledAuc, type SubgroupResult, scoreSubgroups } from "./subgroups.ts";
export type { Confusion, ThresholdPoint } from "./thresholds.ts";
export { rSquaredOfAuc, validatingBinary, validatingEvent, validationSize } from "./validation-size.ts";
export { intervalVariance, unitsOf, varianceOf } from "./variance.ts";
