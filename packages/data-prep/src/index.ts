// A table to prepare comes from the cohort package.
export { type Cohort, readCohort, type TableOptions } from "@islet/cohort";
export { isMissingIn } from "./imputation/design.ts";
export { DONORS } from "./imputation/matching.ts";
export { canPool, completedFor, multiplyImputed } from "./imputation/multiply-imputed.ts";
export { type SimulatedPatient, type SimulationOptions, simulate, simulatePatients } from "./simulate.ts";
export { simulateVisits } from "./simulate-visits.ts";
export { oversample, undersample } from "./steps/samplers/rebalance.ts";
export { removeOutliers } from "./steps/samplers/remove-outliers.ts";
export { smote } from "./steps/samplers/smote.ts";
export { clip } from "./steps/transforms/clip.ts";
export { dropConstant } from "./steps/transforms/drop-constant.ts";
export { oneHot, ordinalCodes } from "./steps/transforms/encode.ts";
export { impute } from "./steps/transforms/impute.ts";
export { logSkewed } from "./steps/transforms/log-skewed.ts";
export { mice } from "./steps/transforms/mice.ts";
export { quantileScale } from "./steps/transforms/quantile-scale.ts";
export { minMax, robustScale, standardize } from "./steps/transforms/scale.ts";
export { splines } from "./steps/transforms/splines.ts";
