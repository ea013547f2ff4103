import type { Namer } from "@islet/core/schema";
import { thresholdText } from "@islet/pages";
import type { Evaluation, ModelResult, Validation } from "@islet/recipes";
import type { HorizonView } from "@islet/report";
import {
  aucLabel,
  comparisonRows,
  concordanceRows,
  metricCells,
  type Scored,
  subgroupHeader,
  subgroupRows,
} from "@islet/report";
import { textTable } from "../text-table.ts";

/** More models than this side by side would not fit a terminal. */
const MODELS_PER_TABLE = 3;

function metricsTable(
  models: readonly Scored[],
  threshold: number,
  validation: Validation | undefined,
  title: string,
): string {
  const at = `at ${thresholdText(threshold)}`;
  const cells = (cell: (model: Scored) => string | undefined): string[] =>
    models.map((model) => cell(model) ?? "");
  return textTable(
    [
      [title, ...cells(({ name }) => name)],
      ...metricCells(models, threshold, validation).map((row) => row.cells),
      [
        `True, false positives ${at}`,
        ...cells(
          ({ confusion }) =>
            confusion && `${Math.round(confusion.truePositives)}, ${Math.round(confusion.falsePositives)}`,
        ),
      ],
      [
        `True, false negatives ${at}`,
        ...cells(
          ({ confusion }) =>
            confusion && `${Math.round(confusion.trueNegatives)}, ${Math.round(confusion.falseNegatives)}`,
        ),
      ],
      ["Time", ...cells(({ seconds }) => (seconds ? `${seconds.toFixed(1)} s` : ""))],
    ].filter(([, ...own]) => own.some(Boolean)),
  );
}

export function metricsTables(
  {
    models,
    threshold,
    validation,
  }: { models: readonly Scored[]; threshold: number; validation?: Validation },
  by: string,
): string[] {
  return Array.from({ length: Math.ceil(models.length / MODELS_PER_TABLE) }, (_, table) =>
    metricsTable(
      models.slice(table * MODELS_PER_TABLE, (table + 1) * MODELS_PER_TABLE),
      threshold,
      validation,
      by && `Risk${by}`,
    ),
  );
}

export function subgroupsTable(
  { models: [model], threshold, by }: HorizonView,
  namer: Namer,
): string | undefined {
  const rows = subgroupRows(model, namer);
  return rows.length > 0
    ? textTable([[`${model.name} by subgroup${by && `, risk${by}`}`, ...subgroupHeader(threshold)], ...rows])
    : undefined;
}

export function concordanceTable(models: readonly ModelResult[]): string | undefined {
  const rows = concordanceRows(models);
  return rows.length > 0 ? textTable([["", ...models.map(({ name }) => name)], ...rows]) : undefined;
}

export function comparisonsTable(
  evaluation: Pick<Evaluation, "comparisons" | "validation">,
  horizon?: number,
): string | undefined {
  const rows = comparisonRows(evaluation, horizon);
  return rows.length > 0
    ? textTable([["Paired difference", aucLabel(evaluation.validation), "Log loss"], ...rows])
    : undefined;
}
