import { type SelectOptions, select } from "@islet/recipes";
import { selectionBlocks } from "@islet/report/documents";
import { withFlags } from "../messages.ts";
import { type OutputFlags, toJson } from "../output.ts";
import { openPlan, type PlanFlags } from "../plan-file.ts";
import { withProgress } from "../progress.ts";

import { terminalText } from "../terminal.ts";
import { cohortPrinter } from "./study.ts";

export async function runSelect(
  table: string | undefined,
  { json, ...options }: SelectOptions & PlanFlags & Pick<OutputFlags, "json">,
): Promise<void> {
  const { data, plan } = await openPlan(table, options);
  const result = await withProgress((onProgress) =>
    select(data, { ...options, plan, onProgress, onCohort: cohortPrinter(json) }).then(withFlags),
  );
  process.stdout.write(json ? toJson(result) : terminalText(selectionBlocks(result)));
}
