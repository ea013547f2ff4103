import type { Namer } from "@islet/core/schema";
import type { Content } from "@islet/pages";
import type { Evaluation, Validation } from "@islet/recipes";
import type { HorizonView } from "../horizons.ts";
import type { Scored } from "../metric-names.ts";
import { aucLabel, metricCells } from "../metric-names.ts";
import { figure, figures, note, section, table } from "../parts.ts";
import { comparisonRows, subgroupHeader, subgroupName, subgroupNotes, subgroupRows } from "../rows.ts";

/** More models than this get a row each, and only the main metrics. */
const MOST_COLUMNS = 3;
export function metricsTable(models: readonly Scored[], threshold: number, validation?: Validation): Content {
  const rows = metricCells(models, threshold, validation);
  if (models.length <= MOST_COLUMNS)
    return table(
      ["", ...models.map(({ name }) => name)],
      rows.map(({ cells }) => cells),
    );
  const main = rows.filter(({ name }) =>
    ["auc", "brier", "ipa", "logLoss", "calibrationSlope"].includes(name),
  );
  return table(
    ["Model", ...main.map(({ cells }) => cells[0])],
    models.map((model, at) => [model.name, ...main.map(({ cells }) => cells[at + 1])]),
  );
}

export function comparisonsTable(
  evaluation: Pick<Evaluation, "comparisons" | "validation">,
  horizon?: number,
): Content {
  return table(
    [
      "Paired difference",
      `${aucLabel(evaluation.validation)} (higher is better)`,
      "Log loss (lower is better)",
    ],
    comparisonRows(evaluation, horizon),
  );
}

export function subgroupsSection(view: HorizonView, namer: Namer): Content {
  const [model] = view.models;
  const { subgroups = [], metrics, pooledAuc = metrics?.auc } = model;
  if (subgroups.length === 0) return false;
  return section(
    `Subgroups${view.by}`,
    table(["Subgroup", ...subgroupHeader(view)], subgroupRows(model, namer)),
    subgroupNotes(view).map(note),
    figures([
      figure(
        `AUC by subgroup${view.by && `, for the risk${view.by}`}.`,
        "The grey line is everyone's, found in the same way.",
        {
          type: "dots",
          x: "AUC, with its 95% interval",
          rule: pooledAuc?.value,
          rows: subgroups.map(({ column, value, metrics: own }) => ({
            label: subgroupName({ column, value }, namer),
            ...own.auc,
          })),
        },
      ),
    ]),
  );
}
