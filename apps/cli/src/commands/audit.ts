import { type AuditOptions, audit, readModelChoice } from "@islet/recipes";
import { auditDocument } from "@islet/report/documents";
import { openPlan, type PlanFlags } from "../plan-file.ts";
import { present, type ResultFlags } from "../results.ts";
import { cohortPrinter } from "./study.ts";

export async function runAudit(
  table: string | undefined,
  flags: AuditOptions & ResultFlags & PlanFlags & { model?: string },
): Promise<void> {
  const { out, force, json, model: name, ...options } = flags;
  const { data, plan, inputs } = await openPlan(table, flags);
  const model = await readModelChoice(name);
  await present(flags, { name: "audit", inputs: [...inputs, name], document: auditDocument }, (onProgress) =>
    audit(data, { ...options, plan, model, onProgress, onCohort: cohortPrinter(json, false) }),
  );
}
