export { CARD_HEADER, cardRows, totalRows } from "./card.ts";
export { equationHeader, equationNotes, equationRows } from "./equation.ts";
export { atEachHorizon, type HorizonView } from "./horizons.ts";
export { aucLabel, methodOf, metricCells, type Scored } from "./metric-names.ts";
export { auditReport } from "./reports/audit.ts";
export { evaluationReport } from "./reports/evaluation.ts";
export { reproductionReport } from "./reports/reproduction.ts";
export { validationReport } from "./reports/validation.ts";
export {
  besideDevelopment,
  comparisonRows,
  concordanceRows,
  NO_SHIFT,
  paperTables,
  protocolHeader,
  protocolRows,
  protocolsNote,
  SHIFT_HEADER,
  shiftRows,
  sizeRows,
  subgroupHeader,
  subgroupNotes,
  subgroupRows,
} from "./rows.ts";
export { exclusionSentences } from "./sections/flow.ts";
export { followUpText } from "./sections/follow-up.ts";
export { visitsSentences } from "./sections/visits.ts";
export {
  calibrationSentence,
  calibrationVerdicts,
  comparisonSentences,
  instabilityText,
  updateText,
} from "./verdicts.ts";
