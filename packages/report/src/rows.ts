// The cells of the tables that both the terminal and the pages show.
import type { Audit, Equation, Evaluation, ModelResult, ReproducedRow, Validated } from "@islet/recipes";
import { brief, count, decimal, paperFigure, percent, significant, withInterval, withP } from "./format.ts";

export const NOT_SHOWN = "not shown";

export function comparisonRows({ comparisons }: Evaluation): string[][] {
  return comparisons.map(({ model, against, auc, logLoss }) => [
    `${model} less ${against}`,
    withP(auc),
    withP(logLoss),
  ]);
}

export const SUBGROUP_HEADER = ["Patients", "Events", "AUC", "Calibration intercept", "Calibration slope"];

export function subgroupRows({ subgroups = [] }: ModelResult): string[][] {
  return subgroups.map(({ column, value, rows, patients, positives, metrics }) => [
    `${column}: ${value}`,
    rows === null || patients === null
      ? NOT_SHOWN
      : patients < rows
        ? `${count(patients)} (${count(rows)} rows)`
        : count(rows),
    positives === null ? NOT_SHOWN : count(positives),
    ...[metrics.auc, metrics.calibrationIntercept, metrics.calibrationSlope].map((estimate) =>
      withInterval(estimate, brief),
    ),
  ]);
}

export const EQUATION_HEADER = ["Log odds, in raw units", "Coefficient", "Odds ratio"];

export function equationRows({ intercept, terms }: Equation): string[][] {
  return [
    ["(intercept)", withInterval(intercept, significant), ""],
    ...terms.map(({ name, coefficient, oddsRatio }) => [
      name,
      withInterval(coefficient, significant),
      withInterval(oddsRatio, significant),
    ]),
  ];
}

export const SHIFT_HEADER = [
  "Shifted column",
  "What moved",
  "In development",
  "Now",
  "Standardised difference",
];
export const NO_SHIFT = "No column has clearly shifted since development.";

export function shiftRows({ shifts }: Pick<Validated, "shifts">): string[][] {
  return shifts
    .filter(({ shifted }) => shifted)
    .map(({ column, of, development, now, size }) => [
      column,
      of,
      ...[development, now].map(of === "mean" ? significant : percent),
      brief(size),
    ]);
}

export const PROTOCOL_HEADER = ["AUC", "Added", "Accuracy"];

export function protocolRows({ protocols }: Pick<Audit, "protocols">): string[][] {
  return protocols.map(({ name, wrong, metrics, added }) => [
    name,
    withInterval(metrics.auc),
    wrong ? `${added < 0 ? "" : "+"}${decimal(added)}` : "",
    percent(metrics.accuracy.value),
  ]);
}

/** The wrong protocols, in the order of their numbers, and each table's model, metric and three figures. */
export function paperTables(all: readonly ReproducedRow[]): {
  protocols: string[];
  tables: [dataset: string, rows: string[][]][];
} {
  const protocols = [...new Set(all.flatMap(({ protocol }) => protocol ?? []))];
  const rowsOf = (own: readonly ReproducedRow[]): string[][] =>
    own.map(({ model, metric, published, replicated, leakFree, protocol }, at) => [
      model === own[at - 1]?.model ? "" : model,
      metric,
      paperFigure(published, metric),
      `${paperFigure(replicated, metric)}${protocol ? ` [${protocols.indexOf(protocol) + 1}]` : ""}`,
      paperFigure(leakFree, metric),
    ]);
  const datasets = [...new Set(all.map(({ dataset }) => dataset))];
  return {
    protocols,
    tables: datasets.map((name) => [name, rowsOf(all.filter(({ dataset }) => dataset === name))]),
  };
}
