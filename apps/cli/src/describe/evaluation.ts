import { countOf, listOf, printable } from "@islet/core/errors";
import type { Outcome } from "@islet/core/schema";
import { type Namer, namerFor } from "@islet/core/schema";
import { plainName, sizeText } from "@islet/pages";
import type { Equation, Evaluation, ModelResult } from "@islet/recipes";
import {
  atEachHorizon,
  aucLabel,
  comparisonRows,
  comparisonSentences,
  equationHeader,
  equationNotes,
  equationRows,
  methodOf,
} from "@islet/report";
import { textTable, wrap } from "../text-table.ts";
import { describeFindings } from "./cohort.ts";
import { notesOf, paragraphs } from "./format.ts";
import { concordanceTable, metricsTables, subgroupsTable } from "./metrics.ts";

/** evaluation.json has the whole of a longer one. */
const MOST_TERMS = 60;

function describeEquation(name: string, equation: Equation, namer: Namer, outcome: Outcome): string {
  const { terms } = equation;
  return [
    `The equation of the model, ${plainName(name)}:`,
    textTable([equationHeader(equation), ...equationRows(equation, namer).slice(0, 1 + MOST_TERMS)]),
    ...(terms.length > MOST_TERMS
      ? [`The report has all ${terms.length} terms.`]
      : equationNotes(equation, namer, outcome).map(printable).map(wrap)),
  ].join("\n");
}

function describeFit(
  { name, selected, tuned, equation }: ModelResult,
  namer: Namer,
  outcome: Outcome,
): (string | undefined)[] {
  const choices = Object.entries(tuned ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    selected &&
      wrap(
        `On all rows, selection kept ${listOf(selected.map(namer.column).map(printable), 30) || "nothing"}.`,
      ),
    tuned && wrap(`On all rows, tuning chose ${choices.join(", ")}.`),
    equation && describeEquation(name, equation, namer, outcome),
  ];
}

function comparisonsTable(evaluation: Evaluation, horizon?: number): string | undefined {
  const rows = comparisonRows(evaluation, horizon);
  return rows.length > 0
    ? textTable([["Paired difference", aucLabel(evaluation.validation), "Log loss"], ...rows])
    : undefined;
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { models, validation, notices, findings, sampleSize, patients } = evaluation;
  const [first] = models;
  const namer = namerFor(evaluation.labels);
  const needed = `Riley's minimum for ${countOf(sampleSize.parameters, "parameter")} is ${countOf(sampleSize.minimum, "patient")}`;
  return paragraphs([
    // The others were printed before the fits began.
    describeFindings(
      findings.filter(({ kind }) => kind === "no-signal"),
      namer,
    ),
    ...(validation
      ? atEachHorizon(evaluation).flatMap((view) => [
          ...metricsTables({ ...view, validation }, view.by),
          comparisonsTable(evaluation, view.horizon),
          ...view.models.map((model) => subgroupsTable({ ...view, models: [model] }, namer)),
        ])
      : [`Fitted ${first.name} in ${first.seconds.toFixed(1)} s. It was not scored.`]),
    concordanceTable(models),
    comparisonSentences(evaluation).map(wrap).join("\n"),
    validation && wrap(methodOf(validation)),
    wrap(
      `${needed}, and the table has ${patients < evaluation.rows ? sizeText(evaluation) : patients.toLocaleString("en-US")}${patients < sampleSize.minimum ? ": expect some overfitting" : ""}. Flexible models need more.`,
    ),
    ...describeFit(first, namer, evaluation.outcome),
    ...notesOf(notices, namer),
  ]);
}
