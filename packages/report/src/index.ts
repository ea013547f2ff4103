export { EQUATION_HEADER, equationNotes, equationRows } from "./equation.ts";
export { aucLabel, methodOf, metricRows } from "./metric-names.ts";
export { auditReport } from "./reports/audit.ts";
export { evaluationReport } from "./reports/evaluation.ts";
export { reproductionReport } from "./reports/reproduction.ts";
export { validationReport } from "./reports/validation.ts";
export {
  besideDevelopment,
  comparisonRows,
  NO_SHIFT,
  PROTOCOL_HEADER,
  paperTables,
  protocolRows,
  type Scored,
  SHIFT_HEADER,
  shiftRows,
  subgroupHeader,
  subgroupRows,
} from "./rows.ts";
export { calibrationSentence, comparisonSentences } from "./verdicts.ts";
