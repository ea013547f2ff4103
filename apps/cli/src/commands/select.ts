import { type SelectOptions, select } from "@islet/recipes";
import { selectionBlocks } from "@islet/report/documents";
import { toJson } from "../output.ts";
import { withProgress } from "../progress.ts";
import type { OutputFlags } from "../shared-options.ts";
import { terminalText } from "../terminal.ts";
import { cohortPrinter } from "./study.ts";

export async function runSelect(
  data: string,
  { json, ...options }: SelectOptions & Pick<OutputFlags, "json">,
): Promise<void> {
  const result = await withProgress((onProgress) =>
    select(data, { ...options, onProgress, onCohort: cohortPrinter(json) }),
  );
  process.stdout.write(json ? toJson(result) : terminalText(selectionBlocks(result)));
}
