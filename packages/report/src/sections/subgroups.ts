import type { Namer } from "@islet/core/schema";
import {
  brief,
  count,
  type Format,
  fixed,
  NOT_SHOWN,
  thresholdText,
  whole,
  withInterval,
} from "@islet/pages";
import type { Estimate, ModelResult } from "@islet/recipes";
import {
  type Blocks,
  figure,
  figures,
  inSummary,
  note,
  onlyInSummary,
  type Sections,
  section,
  table,
} from "../blocks.ts";
import type { View } from "../outcomes/outcome-kind.ts";

type Subgroup = NonNullable<ModelResult["subgroups"]>[number];

function nameOf({ column, value }: Subgroup, namer: Namer): string {
  return `${namer.column(column)}: ${namer.value(column, value)}`;
}

function sizeOf({ rows, patients }: Subgroup): string {
  if (rows === null || patients === null) return NOT_SHOWN;
  return patients < rows ? `${count(patients)} (${count(rows)} rows)` : count(rows);
}

function subgroupsTable(
  { name, subgroups = [], isScore, pooledAuc }: ModelResult,
  { by, threshold, weighting }: View,
  namer: Namer,
): Blocks {
  if (subgroups.length === 0) return false;
  const at = `at ${thresholdText(threshold)}`;
  const header = [
    `${name} by subgroup${by && `, risk${by}`}`,
    "Patients",
    weighting ? "Events seen" : "Events",
    "AUC",
    `Sensitivity ${at}`,
    `Specificity ${at}`,
    ...(isScore ? [] : ["Calibration intercept", "Calibration slope"]),
  ];
  const rows = subgroups.map((subgroup) => {
    const { positives, metrics } = subgroup;
    return [
      nameOf(subgroup, namer),
      sizeOf(subgroup),
      positives === null ? NOT_SHOWN : count(positives),
      withInterval(metrics.auc, brief),
      ...[metrics.sensitivity, metrics.specificity].map((estimate) =>
        positives === null ? NOT_SHOWN : withInterval(estimate, whole),
      ),
      ...(isScore ? [] : [metrics.calibrationIntercept, metrics.calibrationSlope]).map((estimate) =>
        withInterval(estimate, brief),
      ),
    ];
  });
  return [
    table(header, rows),
    note("A subgroup of under 10 patients is not listed, even if it is that with no value."),
    pooledAuc &&
      note(
        `A subgroup's AUC ranks its patients of all folds together, unlike the main AUC. Found in that way, everyone's is ${withInterval(pooledAuc, brief)}.`,
      ),
    weighting &&
      note(`Patients and events seen are plain counts. The other figures are estimates, ${weighting}.`),
  ];
}

/** In percentage points. */
const points: Format = (share) => fixed(0)(100 * share);

function differencesTable({ subgroups = [], isScore }: ModelResult, namer: Namer): Blocks {
  const rows = subgroups.flatMap((subgroup) => {
    if (!subgroup.differences) return [];
    const { reference, auc, sensitivity, specificity, observedExpected, calibrationSlope } =
      subgroup.differences;
    const isHidden = subgroups.some(
      ({ column, value, positives }) =>
        column === subgroup.column && [subgroup.value, reference].includes(value) && positives === null,
    );
    const counted = (estimate: Estimate, format: Format): string =>
      isHidden ? NOT_SHOWN : withInterval(estimate, format);
    return [
      [
        `${namer.column(subgroup.column)}, ${namer.value(subgroup.column, subgroup.value)} vs ${namer.value(subgroup.column, reference)}`,
        withInterval(auc, brief),
        counted(sensitivity, points),
        counted(specificity, points),
        ...(isScore ? [] : [counted(observedExpected, brief), withInterval(calibrationSlope, brief)]),
      ],
    ];
  });
  const header = [
    "Difference",
    "AUC",
    "Sensitivity, % points",
    "Specificity, % points",
    ...(isScore ? [] : ["O/E", "Calibration slope"]),
  ];
  return (
    rows.length > 0 && [
      table(header, rows),
      note(
        "Each subgroup is set against the largest. The 95% intervals do not allow for the number of comparisons. An AUC also differs where patients are more alike.",
      ),
    ]
  );
}

export function subgroupsSection(view: View, namer: Namer): Sections {
  const [model, ...others] = view.models;
  const { subgroups = [], metrics, pooledAuc = metrics?.auc } = model;
  if (subgroups.length === 0) return false;
  return section(
    `Subgroups${view.by}`,
    inSummary(subgroupsTable(model, view, namer)),
    onlyInSummary(others.map((other) => subgroupsTable(other, view, namer))),
    figures(
      figure(
        `AUC by subgroup${view.by && `, for the risk${view.by}`}.`,
        "The grey line is everyone's, found in the same way.",
        {
          type: "dots",
          x: "AUC, with its 95% interval",
          rule: pooledAuc?.value,
          rows: subgroups.map((subgroup) => ({ label: nameOf(subgroup, namer), ...subgroup.metrics.auc })),
        },
      ),
    ),
  );
}

export function differencesSection({ models: [model], by }: View, namer: Namer): Sections {
  return section(`Differences between subgroups${by}`, inSummary(differencesTable(model, namer)));
}
