import { printable } from "@islet/core/errors";
import type { Namer } from "@islet/core/schema";
import { thresholdText } from "@islet/pages";
import type { Evaluation, ModelResult, Validation } from "@islet/recipes";
import type { HorizonView } from "@islet/report";
import {
  aucLabel,
  calibrationVerdicts,
  comparisonRows,
  concordanceRows,
  metricCells,
  NO_SHIFT,
  type Scored,
  SHIFT_HEADER,
  shiftRows,
  subgroupHeader,
  subgroupNotes,
  subgroupRows,
} from "@islet/report";
import { textTable, wrap } from "../text-table.ts";

/** More models than this side by side would not fit a terminal. */
const MODELS_PER_TABLE = 3;

function metricsTable(
  models: readonly Scored[],
  threshold: number,
  validation: Validation | undefined,
  { by, weighting }: Pick<HorizonView, "by" | "weighting">,
): string {
  const at = `at ${thresholdText(threshold)}${weighting ? ", weighted" : ""}`;
  const cells = (cell: (model: Scored) => string | undefined): string[] =>
    models.map((model) => cell(model) ?? "");
  return textTable(
    [
      [by && `Risk${by}`, ...cells(({ name }) => name)],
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
  view: HorizonView,
): string[] {
  return Array.from({ length: Math.ceil(models.length / MODELS_PER_TABLE) }, (_, table) =>
    metricsTable(
      models.slice(table * MODELS_PER_TABLE, (table + 1) * MODELS_PER_TABLE),
      threshold,
      validation,
      view,
    ),
  );
}

export function subgroupsTable(view: HorizonView, namer: Namer): string | undefined {
  const {
    models: [model],
    by,
  } = view;
  const rows = subgroupRows(model, namer);
  if (rows.length === 0) return undefined;
  const header = [`${model.name} by subgroup${by && `, risk${by}`}`, ...subgroupHeader(view)];
  return [textTable([header, ...rows]), ...subgroupNotes(view).map(wrap)].join("\n");
}

export function describeCalibration(...given: Parameters<typeof calibrationVerdicts>): string {
  return calibrationVerdicts(...given)
    .filter(Boolean)
    .map(printable)
    .map(wrap)
    .join("\n");
}

export function shiftsTable(result: Pick<Evaluation, "shifts">, namer: Namer): string {
  const rows = shiftRows(result, namer);
  return rows.length > 0 ? textTable([SHIFT_HEADER, ...rows]) : NO_SHIFT;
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
