import { countOf, listOf, printable } from "@islet/core/errors";
import type { Equation, Evaluation, ModelResult } from "@islet/recipes";
import {
  comparisonRows,
  EQUATION_HEADER,
  equationNotes,
  equationRows,
  methodOf,
  sizeOf,
} from "@islet/report";
import { textTable, wrap } from "../text-table.ts";
import { describeFindings } from "./cohort.ts";
import { notesOf, paragraphs } from "./format.ts";
import { metricsTables, subgroupsTable } from "./metrics.ts";

/** evaluation.json has the whole of a longer one. */
const MOST_TERMS = 60;

function describeEquation(equation: Equation): string {
  const { terms, strength } = equation;
  return [
    textTable([EQUATION_HEADER, ...equationRows(equation).slice(0, 1 + MOST_TERMS)]),
    ...(terms.length > MOST_TERMS
      ? [`The report has all ${terms.length} terms.`]
      : equationNotes(equation).map(printable).map(wrap)),
    ...(strength > 0 ? ["A penalised fit has no intervals: --set penalty=none gives them."] : []),
  ].join("\n");
}

function describeFit({ selected, tuned, equation }: ModelResult): (string | undefined)[] {
  const choices = Object.entries(tuned ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    selected && wrap(`On all rows, selection kept ${listOf(selected.map(printable), 30) || "nothing"}.`),
    tuned && wrap(`On all rows, tuning chose ${choices.join(", ")}.`),
    equation && describeEquation(equation),
  ];
}

function comparisonsTable(evaluation: Evaluation): string | undefined {
  const rows = comparisonRows(evaluation);
  return rows.length > 0 ? textTable([["Paired difference", "AUC", "Log loss"], ...rows]) : undefined;
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { models, validation, threshold, notices, findings, sampleSize, patients } = evaluation;
  const [first] = models;
  const needed = `Riley's minimum for ${countOf(sampleSize.parameters, "parameter")} is ${countOf(sampleSize.minimum, "patient")}`;
  return paragraphs([
    // The others were printed before the fits began.
    describeFindings(findings.filter(({ kind }) => kind === "no-signal")),
    ...(validation
      ? metricsTables(models, threshold)
      : [`Fitted ${first.name} in ${first.seconds.toFixed(1)} s. It was not scored.`]),
    comparisonsTable(evaluation),
    ...models.map(subgroupsTable),
    validation && wrap(methodOf(validation)),
    wrap(
      `${needed}, and the table has ${patients < evaluation.rows ? sizeOf(evaluation) : patients.toLocaleString("en-US")}${patients < sampleSize.minimum ? ": expect some overfitting" : ""}. Flexible models need more.`,
    ),
    ...describeFit(first),
    ...notesOf(notices),
  ]);
}
