export { tableWhere } from "./conditions/rows-where.ts";
export type { Cell } from "./formats/batch.ts";
export { LIMITS } from "./formats/limits.ts";
export type { ArqueroTable } from "./formats/records.ts";
export { blameSource, type DataSource, readBytes } from "./formats/source.ts";
export { DECIMAL_MARKS, type FileOptions, type VisitOptions, visitsSource } from "./options.ts";
export { checkLabelled, readLabels } from "./read-labels.ts";
export {
  cleanedRows,
  type PatientOptions,
  type Patients,
  positionsLeft,
  readAllPatients,
  readColumnNames,
  readPatients,
  withWholeTable,
} from "./read-patients.ts";
