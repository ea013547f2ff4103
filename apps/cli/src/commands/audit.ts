import { type AuditOptions, audit } from "@islet/recipes";
import { auditDocument } from "@islet/report/documents";
import { readModelChoice } from "../model-choice.ts";
import { withProgress } from "../progress.ts";
import { present, type ResultFlags } from "../results.ts";
import { cohortPrinter } from "./study.ts";

export async function runAudit(
  data: string,
  flags: AuditOptions & ResultFlags & { model?: string },
): Promise<void> {
  const { out, force, json, model: name, ...options } = flags;
  await present(flags, { name: "audit", inputs: [data], document: auditDocument }, async () => {
    const model = name === undefined ? undefined : await readModelChoice(name);
    return withProgress((onProgress) =>
      audit(data, { ...options, model, onProgress, onCohort: cohortPrinter(json, false) }),
    );
  });
}
