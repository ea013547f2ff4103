import { InputError } from "@islet/core";
import { countOf } from "@islet/core/errors";
import { namerFor } from "@islet/core/schema";
import { fixed as fixedTo, withInterval } from "@islet/pages";
import { type ExplainOptions, type Explanation, explain, type Importance } from "@islet/recipes";
import { csvLines, distinctHeader } from "@islet/tables/csv";
import { checkOutputs, toJson, writeText } from "../output.ts";
import { withProgress } from "../progress.ts";
import type { OutputFlags } from "../shared-options.ts";
import { textTable, wrap } from "../text-table.ts";

type ExplainFlags = ExplainOptions & OutputFlags & { readonly out?: string };

const fixed = fixedTo(4);
const ranged = ({ value, low = value, high = value }: Omit<Importance, "feature">): string =>
  withInterval({ value, low, high }, fixed);

function describeExplanation({
  method,
  importance,
  labels,
  rows,
  base = 0,
  standardError = 0,
}: Explanation): string {
  const namer = namerFor(labels);
  const sampling =
    standardError > 0
      ? `They are sampled, with a typical standard error of ${standardError.toPrecision(1)}.`
      : "They are exact.";
  const views: Record<
    Explanation["method"],
    [header: string[], cells: (one: Importance) => string[], note: string]
  > = {
    shap: [
      ["Mean absolute SHAP value"],
      (one) => [ranged(one)],
      `Over ${countOf(rows, "patient")}, with 95% intervals for the choice of those and of the background. Each one's values add up, with the base risk of ${fixed(base)}, to their risk. ${sampling}`,
    ],
    sobol: [
      ["Total index", "First-order index"],
      (one) => [ranged(one), ranged(one.firstOrder ?? one)],
      "Shares of the risk's variance, with 95% intervals, when columns are drawn independently. An estimate can fall a little " +
        "below zero by chance; --samples narrows the intervals.",
    ],
    permutation: [
      ["Rise in log loss", "Fall in AUC"],
      (one) => [ranged(one), fixed(one.auc ?? 0)],
      `When the column is shuffled among ${countOf(rows, "patient")}, with 95% intervals. On the training rows, this also counts what the model memorised.`,
    ],
  };
  const [header, cells, note] = views[method];
  const table = textTable([
    ["Feature", ...header],
    ...importance.map((one) => [namer.column(one.feature), ...cells(one)]),
  ]);
  return `${table}\n\n${wrap(`${note} This describes the model, and not what causes the outcome.`)}\n`;
}

function* patientsCsv(
  { features, base, patients = [] }: Explanation,
  keep: readonly string[],
): Generator<string> {
  const own = ["row", "risk", "base"];
  yield csvLines([
    [
      ...own,
      ...distinctHeader(
        [...features, ...keep.map((name) => (features.includes(name) ? `${name}_value` : name))],
        own,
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
  checkOutputs([out], force, [model, data, ...(typeof options.visits === "string" ? [options.visits] : [])]);
  const patients = options.patients ?? (out === undefined ? undefined : "all");
  const explanation = await withProgress((onProgress) =>
    explain(model, data, { ...options, patients, onProgress }),
  );
  if (out !== undefined) await writeText(out, patientsCsv(explanation, options.keep ?? []));
  process.stdout.write(
    json ? toJson({ ...explanation, patients: undefined }) : describeExplanation(explanation),
  );
}
