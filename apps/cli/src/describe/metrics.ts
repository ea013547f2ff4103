import type { Namer } from "@islet/core/schema";
import { thresholdText, withInterval } from "@islet/pages";
import type { ModelResult, Validation } from "@islet/recipes";
import { metricRows, type Scored, subgroupHeader, subgroupRows } from "@islet/report";
import { textTable } from "../text-table.ts";

/** More models than this side by side would not fit a terminal. */
const MODELS_PER_TABLE = 3;

function metricsTable(models: readonly Scored[], threshold: number, validation?: Validation): string {
  const at = `at ${thresholdText(threshold)}`;
  const cells = (cell: (model: Scored) => string | undefined): string[] =>
    models.map((model) => cell(model) ?? "");
  return textTable(
    [
      ["", ...cells(({ name }) => name)],
      ...metricRows(threshold, validation).map(({ name, label, format }) => [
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
    ].filter(([, ...own]) => own.some(Boolean)),
  );
}

export function metricsTables(
  models: readonly Scored[],
  threshold: number,
  validation?: Validation,
): string[] {
  return Array.from({ length: Math.ceil(models.length / MODELS_PER_TABLE) }, (_, table) =>
    metricsTable(
      models.slice(table * MODELS_PER_TABLE, (table + 1) * MODELS_PER_TABLE),
      threshold,
      validation,
    ),
  );
}

export function subgroupsTable(model: ModelResult, threshold: number, namer: Namer): string | undefined {
  const rows = subgroupRows(model, namer);
  return rows.length > 0
    ? textTable([[`${model.name} by subgroup`, ...subgroupHeader(threshold)], ...rows])
    : undefined;
}
