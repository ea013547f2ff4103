// The cells of the tables that both the terminal and the pages show.
import type { Namer } from "@islet/core/schema";
import {
  brief,
  count,
  decimal,
  percent,
  significant,
  thresholdText,
  whole,
  withInterval,
  withP,
} from "@islet/pages";
import type { Audit, Evaluation, ModelResult, ReproducedRow, Validated, Validation } from "@islet/recipes";
import { paperFigure } from "./metric-names.ts";

export const NOT_SHOWN = "not shown";

export function comparisonRows({ comparisons }: Evaluation): string[][] {
  return comparisons.map(({ model, against, auc, logLoss }) => [
    `${model} less ${against}`,
    withP(auc),
    withP(logLoss),
  ]);
}

export function subgroupHeader(threshold: number): string[] {
  const at = `at ${thresholdText(threshold)}`;
  return [
    "Patients",
    "Events",
    "AUC",
    `Sensitivity ${at}`,
    `Specificity ${at}`,
    "Calibration intercept",
    "Calibration slope",
  ];
}

export function subgroupName({ column, value }: { column: string; value: string }, namer: Namer): string {
  return `${namer.column(column)}: ${namer.value(column, value)}`;
}

export function subgroupRows({ subgroups = [] }: ModelResult, namer: Namer): string[][] {
  return subgroups.map(({ column, value, rows, patients, positives, metrics }) => [
    subgroupName({ column, value }, namer),
    rows === null || patients === null
      ? NOT_SHOWN
      : patients < rows
        ? `${count(patients)} (${count(rows)} rows)`
        : count(rows),
    positives === null ? NOT_SHOWN : count(positives),
    withInterval(metrics.auc, brief),
    ...[metrics.sensitivity, metrics.specificity].map((estimate) =>
      positives === null ? NOT_SHOWN : withInterval(estimate, whole),
    ),
    ...[metrics.calibrationIntercept, metrics.calibrationSlope].map((estimate) =>
      withInterval(estimate, brief),
    ),
  ]);
}

export const SHIFT_HEADER = [
  "Shifted column",
  "What moved",
  "In development",
  "Now",
  "Standardised difference",
];
export const NO_SHIFT = "No column has clearly shifted since development.";

export function shiftRows({ shifts }: Pick<Validated, "shifts">, namer: Namer): string[][] {
  return shifts
    .filter(({ shifted }) => shifted)
    .map(({ column, of, development, now, size }) => [
      namer.column(column),
      of === "gaps" ? "missing" : namer.value(column, of),
      ...[development, now].map(of === "mean" ? significant : percent),
      brief(size),
    ]);
}

export interface Scored extends Pick<ModelResult, "name" | "metrics" | "confusion"> {
  readonly seconds?: number;
}

/** Development's figures stand beside the new ones only if they were found in the same way. */
export function besideDevelopment({
  models: [model],
  threshold,
  development,
}: Validated): { models: Scored[]; threshold: number; validation?: Validation }[] {
  const now = { ...model, name: "These patients" };
  if (!development?.metrics) return [{ models: [now], threshold }];
  const { metrics, validation, threshold: own = threshold } = development;
  const before = { name: "In development", metrics };
  return own === threshold && validation?.split !== "site"
    ? [{ models: [now, before], threshold }]
    : [
        { models: [now], threshold },
        { models: [before], threshold: own, validation },
      ];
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
