import type { ModelResult } from "@islet/recipes";
import { decimal, metricRows, SUBGROUP_HEADER, subgroupRows, withInterval } from "@islet/report";
import { textTable } from "../text-table.ts";

/** More models than this side by side would not fit a terminal. */
const MODELS_PER_TABLE = 3;

type Scored = Pick<ModelResult, "name" | "metrics" | "confusion"> & { readonly seconds?: number };

function metricsTable(models: readonly Scored[], threshold: number): string {
  const at = `at ${decimal(threshold)}`;
  const cells = (cell: (model: Scored) => string | undefined): string[] =>
    models.map((model) => cell(model) ?? "");
  return textTable([
    ["", ...cells(({ name }) => name)],
    ...metricRows(threshold).map(({ name, label, format }) => [
      label,
      ...cells(({ metrics }) => metrics && withInterval(metrics[name], format)),
    ]),
    [
      `True, false positives ${at}`,
      ...cells(({ confusion }) => confusion && `${confusion.truePositives}, ${confusion.falsePositives}`),
    ],
    [
      `True, false negatives ${at}`,
      ...cells(({ confusion }) => confusion && `${confusion.trueNegatives}, ${confusion.falseNegatives}`),
    ],
    ["Time", ...cells(({ seconds }) => (seconds === undefined ? "" : `${seconds.toFixed(1)} s`))],
  ]);
}

export function metricsTables(models: readonly Scored[], threshold: number): string[] {
  return Array.from({ length: Math.ceil(models.length / MODELS_PER_TABLE) }, (_, table) =>
    metricsTable(models.slice(table * MODELS_PER_TABLE, (table + 1) * MODELS_PER_TABLE), threshold),
  );
}

export function subgroupsTable(model: ModelResult): string | undefined {
  const rows = subgroupRows(model);
  return rows.length > 0
    ? textTable([[`${model.name} by subgroup`, ...SUBGROUP_HEADER], ...rows])
    : undefined;
}
