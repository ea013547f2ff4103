import { InputError } from "@islet/core";
import { type ExplainOptions, type Explanation, explain } from "@islet/recipes";
import { explanationBlocks } from "@islet/report/documents";
import { csvLines, distinctHeader } from "@islet/tables/csv";
import { checkOutputs, type OutputFlags, toJson, writeText } from "../output.ts";
import { withProgress } from "../progress.ts";

import { terminalText } from "../terminal.ts";

type ExplainFlags = ExplainOptions & OutputFlags & { readonly out?: string };

function* patientsCsv(
  { features, base, patients = [] }: Explanation,
  keep: readonly string[],
): Generator<string> {
  const leading = ["row", "risk", "base"];
  yield csvLines([
    [
      ...leading,
      ...distinctHeader(
        [...features, ...keep.map((name) => (features.includes(name) ? `${name}_value` : name))],
        leading,
      ),
    ],
  ]);
  for (const { row, risk, contributions, kept } of patients)
    yield csvLines([[row, risk, base, ...contributions, ...kept]]);
}

export async function runExplain(model: string, data: string, flags: ExplainFlags): Promise<void> {
  const { out, force, json, ...options } = flags;
  if (out !== undefined && (options.method ?? "shap") !== "shap")
    throw new InputError("Only --method shap has values for each patient to write with --out.");
  checkOutputs([out], force, [model, data, options.visits]);
  const patients = options.patients ?? (out === undefined ? undefined : "all");
  const explanation = await withProgress((onProgress) =>
    explain(model, data, { ...options, patients, onProgress }),
  );
  if (out !== undefined) await writeText(out, patientsCsv(explanation, options.keep ?? []));
  process.stdout.write(
    json ? toJson({ ...explanation, patients: undefined }) : terminalText(explanationBlocks(explanation)),
  );
}
