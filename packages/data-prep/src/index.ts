export { calibrated } from "./calibrated.ts";
export { describeLimits } from "./cells/number-cells.ts";
export { firstCopies } from "./cohort/groups.ts";
export { type FileOptions, fileOptions, type TableOptions, tableOptions } from "./cohort/options.ts";
export { type Checks, type Cohort, type Leak, type LeftOut, readCohort } from "./cohort/read-cohort.ts";
export { checkLabelled, readLabels } from "./cohort/read-labels.ts";
export {
  type LabelledPatients,
  readAllPatients,
  readColumnNames,
  readLabelledPatients,
} from "./cohort/read-new-cohort.ts";
export { type PatientOptions, type Patients, readPatients } from "./cohort/read-patients.ts";
export type { Cell } from "./read/batch.ts";
export { LIMITS } from "./read/limits.ts";
export type { ArqueroTable } from "./read/records.ts";
export { blameSource, type DataSource } from "./read/source.ts";
export { oversample, undersample } from "./samplers/rebalance.ts";
export { removeOutliers } from "./samplers/remove-outliers.ts";
export { smote } from "./samplers/smote.ts";
export { type SimulatedPatient, type SimulationOptions, simulate, simulatePatients } from "./simulate.ts";
export { clip } from "./transforms/clip.ts";
export { dropConstant } from "./transforms/drop-constant.ts";
export { oneHot, ordinal } from "./transforms/encode.ts";
export { deservesIndicator, impute } from "./transforms/impute.ts";
export { logSkewed } from "./transforms/log-skewed.ts";
export { mice } from "./transforms/mice.ts";
export { quantileScale } from "./transforms/quantile-scale.ts";
export { minMax, robustScale, standardize } from "./transforms/scale.ts";
export { splines } from "./transforms/splines.ts";
