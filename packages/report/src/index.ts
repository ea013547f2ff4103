import type { Reproduction } from "@islet/papers";
import type { Audit, Evaluation, Validated } from "@islet/recipes";
import {
  auditDocument,
  evaluationDocument,
  reproductionDocument,
  validationDocument,
} from "./documents/index.ts";
import { htmlOf } from "./html.ts";

export { htmlOf };

export const evaluationReport = (result: Evaluation): string => htmlOf(evaluationDocument(result));
export const validationReport = (result: Validated): string => htmlOf(validationDocument(result));
export const auditReport = (result: Audit): string => htmlOf(auditDocument(result));
export const reproductionReport = (result: Reproduction): string => htmlOf(reproductionDocument(result));
