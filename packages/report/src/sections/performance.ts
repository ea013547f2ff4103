import type { Namer } from "@islet/core/schema";
import type { Content } from "@islet/pages";
import { withInterval } from "@islet/pages";
import type { Evaluation, ModelResult, Validation } from "@islet/recipes";
import { aucLabel, metricRows } from "../metric-names.ts";
import { figure, figures, section, table } from "../parts.ts";
import { comparisonRows, type Scored, subgroupHeader, subgroupName, subgroupRows } from "../rows.ts";

/** More models than this get a row each, and only the main metrics. */
const MOST_COLUMNS = 3;
export function metricsTable(models: readonly Scored[], threshold: number, validation?: Validation): Content {
  const rows = metricRows(threshold, validation);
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
    [
      "Paired difference",
      `${aucLabel(evaluation.validation)} (higher is better)`,
      "Log loss (lower is better)",
    ],
    comparisonRows(evaluation),
  );
}

export function subgroupsSection(model: ModelResult, threshold: number, namer: Namer): Content {
  const { subgroups = [], metrics } = model;
  if (subgroups.length === 0) return false;
  return section(
    "Subgroups",
    table(["Subgroup", ...subgroupHeader(threshold)], subgroupRows(model, namer)),
    figures([
      figure("AUC by subgroup.", "The grey line is everyone's.", {
        type: "dots",
        x: "AUC",
        rule: metrics?.auc.value,
        rows: subgroups.map(({ column, value, metrics: own }) => ({
          label: subgroupName({ column, value }, namer),
          ...own.auc,
        })),
      }),
    ]),
  );
}
