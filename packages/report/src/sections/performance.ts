import type { Evaluation, ModelResult } from "@islet/recipes";
import { metricRows, withInterval } from "../format.ts";
import type { Content } from "../html.ts";
import { figure, figures, section, table } from "../parts.ts";
import { comparisonRows, SUBGROUP_HEADER, subgroupRows } from "../rows.ts";

type Scored = Pick<ModelResult, "name" | "metrics">;
/** More models than this get a row each, and only the main metrics. */
const MOST_COLUMNS = 3;
export function metricsTable(models: readonly Scored[], threshold: number): Content {
  const rows = metricRows(threshold);
  const cell = ({ metrics }: Scored, { name, format }: (typeof rows)[number]): string =>
    metrics ? withInterval(metrics[name], format) : "";
  if (models.length <= MOST_COLUMNS)
    return table(
      ["", ...models.map(({ name }) => name)],
      rows.map((row) => [row.label, ...models.map((model) => cell(model, row))]),
    );
  const main = rows.filter(({ name }) => ["auc", "brier", "logLoss", "calibrationSlope"].includes(name));
  return table(
    ["Model", ...main.map(({ label }) => label)],
    models.map((model) => [model.name, ...main.map((row) => cell(model, row))]),
  );
}

export function comparisonsTable(evaluation: Evaluation): Content {
  return table(
    ["Paired difference", "AUC (higher is better)", "Log loss (lower is better)"],
    comparisonRows(evaluation),
  );
}

export function subgroupsSection(model: ModelResult): Content {
  const { subgroups = [], metrics } = model;
  if (subgroups.length === 0) return false;
  return section(
    "Subgroups",
    table(["Subgroup", ...SUBGROUP_HEADER], subgroupRows(model)),
    figures([
      figure("AUC by subgroup.", "The grey line is everyone's.", {
        type: "dots",
        x: "AUC",
        rule: metrics?.auc.value,
        rows: subgroups.map(({ column, value, metrics: own }) => ({
          label: `${column}: ${value}`,
          ...own.auc,
        })),
      }),
    ]),
  );
}
