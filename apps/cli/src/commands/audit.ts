import { namerFor } from "@islet/core/schema";
import { type Audit, type AuditOptions, audit } from "@islet/recipes";
import { auditReport, protocolHeader, protocolRows, protocolsNote } from "@islet/report";
import { describeFindings } from "../describe/cohort.ts";
import { notesOf, paragraphs } from "../describe/format.ts";
import { readModelChoice } from "../model-choice.ts";
import { withProgress } from "../progress.ts";
import { present, type ResultFlags } from "../results.ts";
import { textTable, wrap } from "../text-table.ts";
import { cohortPrinter } from "./study.ts";

function describeAudit(result: Audit): string {
  const { findings, model, notices, labels } = result;
  const namer = namerFor(labels);
  return paragraphs([
    describeFindings(findings, namer) || "The checks found no sign of leakage in the table.",
    textTable([[`${model} under each protocol`, ...protocolHeader(result)], ...protocolRows(result)]),
    wrap(
      `Only the first row is a true score. The others show what each mistake would have reported. ${protocolsNote(result) ?? "Accuracy is at --threshold, or else at each table's own prevalence."}`,
    ),
    ...notesOf(notices, namer),
  ]);
}

export async function runAudit(
  data: string,
  flags: AuditOptions & ResultFlags & { model?: string },
): Promise<void> {
  const { out, force, json, model: name, ...options } = flags;
  await present(
    flags,
    { name: "audit", inputs: [data], describe: describeAudit, report: auditReport },
    async () => {
      const model = name === undefined ? undefined : await readModelChoice(name);
      return withProgress((onProgress) =>
        audit(data, { ...options, model, onProgress, onCohort: cohortPrinter(json, false) }),
      );
    },
  );
}
