// The cells of the tables that both the terminal and the pages show.

import type { Namer } from "@islet/core/schema";
import {
  brief,
  count,
  decimal,
  percent,
  significant,
  thresholdText,
  timeText,
  whole,
  withInterval,
  withP,
} from "@islet/pages";
import type {
  Audit,
  Evaluation,
  ModelResult,
  ReproducedRow,
  SizeScore,
  Validated,
  Validation,
} from "@islet/recipes";
import type { HorizonView } from "./horizons.ts";
import type { Scored } from "./metric-names.ts";
import { paperFigure } from "./metric-names.ts";

export const NOT_SHOWN = "not shown";

export function comparisonRows(
  { comparisons }: Pick<Evaluation, "comparisons">,
  horizon?: number,
): string[][] {
  return comparisons
    .filter((own) => own.horizon === horizon)
    .map(({ model, against, auc, logLoss }) => [`${model} less ${against}`, withP(auc), withP(logLoss)]);
}

/** With its header. */
export function sizeRows(bySize: readonly SizeScore[]): string[][] {
  return [
    ["Predictors, at most", "AUC", "Added", "Log loss"],
    ...bySize.map(({ predictors, auc, logLoss }, at) => [
      String(predictors),
      withInterval(auc),
      at > 0 ? decimal(auc.value - bySize[at - 1].auc.value) : "",
      withInterval(logLoss),
    ]),
  ];
}

export function subgroupHeader({ models: [{ isScore }], threshold, weighting }: HorizonView): string[] {
  const at = `at ${thresholdText(threshold)}`;
  return [
    "Patients",
    weighting ? "Events seen" : "Events",
    "AUC",
    `Sensitivity ${at}`,
    `Specificity ${at}`,
    ...(isScore ? [] : ["Calibration intercept", "Calibration slope"]),
  ];
}

/** What it takes to set the subgroups' figures beside everyone's. */
export function subgroupNotes({ models: [{ pooledAuc }], weighting }: HorizonView): string[] {
  return [
    pooledAuc &&
      `A subgroup's AUC ranks its patients of all folds together, unlike the main AUC. Found in that way, everyone's is ${withInterval(pooledAuc, brief)}.`,
    weighting && `Patients and events seen are plain counts. The other figures are estimates, ${weighting}.`,
  ].filter((text) => text !== undefined);
}

export function subgroupName({ column, value }: { column: string; value: string }, namer: Namer): string {
  return `${namer.column(column)}: ${namer.value(column, value)}`;
}

export function subgroupRows({ subgroups = [], isScore }: ModelResult, namer: Namer): string[][] {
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
    ...(isScore ? [] : [metrics.calibrationIntercept, metrics.calibrationSlope]).map((estimate) =>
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

export function shiftRows({ shifts = [] }: Pick<Evaluation, "shifts">, namer: Namer): string[][] {
  return shifts
    .filter(({ shifted }) => shifted)
    .map(({ column, of, development, now, size }) => [
      namer.column(column),
      of === "gaps" ? "share missing" : of === "mean" ? of : `share with ${namer.value(column, of)}`,
      ...[development, now].map(of === "mean" ? significant : percent),
      brief(size),
    ]);
}

/** A row for each kind, and a column for each model. */
export function concordanceRows(models: readonly Pick<ModelResult, "concordance">[]): string[][] {
  const kinds = [
    ["harrell", "Harrell's C, over all follow-up"],
    ["uno", "Uno's C, to the last horizon"],
  ] as const;
  return models[0].concordance
    ? kinds.map(([kind, label]) => [
        label,
        ...models.map(({ concordance }) => (concordance ? withInterval(concordance[kind]) : "")),
      ])
    : [];
}

/** Development's figures stand beside the new ones only if they were found in the same way. */
export function besideDevelopment(
  { development, horizons }: Validated,
  { models: [model, ...scores], threshold, horizon }: HorizonView,
): { models: Scored[]; threshold: number; validation?: Validation }[] {
  const now = { ...model, name: "These patients" };
  if (!development?.metrics) return [{ models: [model, ...scores], threshold }];
  const { validation } = development;
  const { metrics } =
    (development.horizons ? development.horizons.find((then) => then.horizon === horizon) : development) ??
    {};
  if (!metrics) return [{ models: [model, ...scores], threshold }];
  const own = (horizons?.find((then) => then.horizon === horizon) ?? development).threshold ?? threshold;
  const before = { name: "In development", metrics };
  return own === threshold && validation?.split !== "site" && scores.length === 0
    ? [{ models: [now, before], threshold }]
    : [
        { models: [scores.length > 0 ? model : now, ...scores], threshold },
        { models: [before], threshold: own, validation },
      ];
}

/** With follow-up, the wrong protocols mostly mistake the risk itself. */
export function protocolHeader({ followUp }: Audit): string[] {
  return ["AUC", "Added", followUp ? "Observed risk" : "Accuracy"];
}

export function protocolRows({ protocols, followUp }: Audit): string[][] {
  return protocols.map(({ name, wrong, metrics, added }) => [
    name,
    withInterval(metrics.auc),
    wrong ? `${added < 0 ? "" : "+"}${decimal(added)}` : "",
    percent(metrics[followUp ? "observed" : "accuracy"].value),
  ]);
}

/** For an audit with follow-up. */
export function protocolsNote({ horizons, outcome }: Audit): string | undefined {
  const last = horizons?.at(-1);
  return (
    last &&
    `The figures are by ${timeText(last.name, outcome)}. The observed risk is the share with the outcome that each protocol would report, and would teach its model.`
  );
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
