export { htmlDocument } from "./document.ts";
export * from "./format.ts";
export { type Content, embeddedJson, html } from "./html.ts";
export { auditReport } from "./reports/audit.ts";
export { evaluationReport } from "./reports/evaluation.ts";
export { reproductionReport } from "./reports/reproduction.ts";
export { validationReport } from "./reports/validation.ts";
export * from "./rows.ts";
export { equationNotes } from "./sections/model.ts";
