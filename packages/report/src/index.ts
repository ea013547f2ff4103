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

/** The draft of a paper, as the bytes of a Word file. Its code loads only when it is asked for. */
export async function manuscript(result: Evaluation | Validated): Promise<Uint8Array> {
  const [{ manuscriptOf }, { wordOf }] = await Promise.all([
    import("./manuscript/manuscript.ts"),
    import("./word/index.ts"),
  ]);
  return wordOf(manuscriptOf(result));
}
