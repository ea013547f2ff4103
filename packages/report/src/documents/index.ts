// The documents, without the HTML page and its large script.

export { type Block, type Document, type Fact, plainText, summaryOf, type Table } from "../document.ts";
export type { Figure } from "../figure.ts";
export { auditDocument } from "./audit.ts";
export { cohortBlocks } from "./cohort.ts";
export { evaluationDocument } from "./evaluation.ts";
export { explanationBlocks } from "./explanation.ts";
export { reproductionDocument } from "./reproduction.ts";
export { selectionBlocks } from "./selection.ts";
export { sizeBlocks } from "./size.ts";
export { validationDocument } from "./validation.ts";
