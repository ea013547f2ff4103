// Results as text for people.
import { countOf, listOf, printable, quote } from "@islet/core/errors";
import type { CohortSummary, Estimate, Evaluation, MetricName, ModelResult } from "@islet/recipes";
import { textTable, wrap } from "./text-table.ts";

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeCohort(summary: CohortSummary): string {
  const { rows, positives, outcome, unlabelled, features, categorical, gaps, leftOut, groupColumn, copies } =
    summary;
  const values = (texts: readonly string[] = []): string => texts.slice(0, 8).map(quote).join(" or ");
  const event = outcome.positive
    ? `is ${values(outcome.positive)}, against ${values(outcome.negative)}`
    : `is above ${outcome.positiveAbove}`;
  const together = [
    groupColumn && `rows with the same ${quote(groupColumn)}`,
    copies > 0 && `${countOf(copies, "copied row")} with the rows they repeat`,
  ];
  const lines = [
    [
      "Rows",
      `${rows.toLocaleString("en-US")}${unlabelled > 0 ? `, and ${countOf(unlabelled, "row")} left out for having no outcome` : ""}`,
    ],
    [
      "Outcome",
      `${quote(outcome.name)} ${event}: ${countOf(positives, "row")} (${percent(positives / rows)})`,
    ],
    [
      "Predictors",
      `${features.length}${categorical.length > 0 ? `, of which categories: ${listOf(categorical, 6)}` : ", all numbers"}`,
    ],
    [
      "Gaps",
      listOf(
        gaps.map(({ name, count }) => `${name} ${count.toLocaleString("en-US")}`),
        6,
      ),
    ],
    [
      "Left out",
      listOf(
        leftOut.map(({ name, reason }) => `${name} (${reason})`),
        Infinity,
      ),
    ],
    ["In one fold", together.filter(Boolean).join("; ")],
  ];
  return textTable(lines.filter(([, text]) => text !== ""));
}

const METRICS: Readonly<Record<MetricName, { label: string; atThreshold?: true }>> = {
  auc: { label: "AUC" },
  brier: { label: "Brier score" },
  logLoss: { label: "Log loss" },
  accuracy: { label: "Accuracy", atThreshold: true },
  sensitivity: { label: "Sensitivity", atThreshold: true },
  specificity: { label: "Specificity", atThreshold: true },
};

/** More models than this side by side would not fit a terminal. */
const MODELS_PER_TABLE = 3;

export function withInterval({ value, low, high }: Estimate, format: (value: number) => string): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}

function metricsTable(models: readonly ModelResult[], threshold: number): string {
  const rows = Object.entries(METRICS).map(([metric, { label, atThreshold }]) => [
    atThreshold ? `${label} at ${threshold.toFixed(3)}` : label,
    ...models.map(({ metrics }) =>
      metrics
        ? withInterval(metrics[metric as MetricName], atThreshold ? percent : (value) => value.toFixed(3))
        : "",
    ),
  ]);
  const times = models.map(({ seconds }) => `${seconds.toFixed(1)} s`);
  return textTable([["", ...models.map(({ name }) => name)], ...rows, ["Time", ...times]]);
}

export function describeEvaluation({ models, validation, threshold, notices }: Evaluation): string {
  const choices = models
    .flatMap(({ tuned }) => Object.entries(tuned ?? {}))
    .map(([key, value]) => `${key}=${value}`);
  const tuning = choices.length > 0 ? [`On all rows, tuning chose ${choices.join(", ")}.`] : [];
  const selections = models.flatMap(({ selected }) =>
    selected ? [`On all rows, selection kept ${listOf(selected.map(printable), 30) || "nothing"}.`] : [],
  );
  const notes = [...selections, ...tuning, ...notices.map((notice) => `Note: ${notice}`)].map(wrap);
  if (!validation)
    return [
      `Fitted ${models[0].name} in ${models[0].seconds.toFixed(1)} s. It was not scored.`,
      ...notes,
    ].join("\n\n");
  const repeated = validation.repeats > 1 ? `, repeated ${validation.repeats} times` : "";
  const tables = Array.from({ length: Math.ceil(models.length / MODELS_PER_TABLE) }, (_, table) =>
    metricsTable(models.slice(table * MODELS_PER_TABLE, (table + 1) * MODELS_PER_TABLE), threshold),
  );
  const method = `${validation.folds}-fold cross-validation${repeated}, with the whole fit repeated in every fold. ${validation.intervals}`;
  return [...tables, wrap(method), ...notes].join("\n\n");
}
