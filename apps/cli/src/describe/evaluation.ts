import { countOf, listOf, printable } from "@islet/core/errors";
import { type Namer, namerFor } from "@islet/core/schema";
import { plainName, sizeText } from "@islet/pages";
import type { Equation, Evaluation, ModelResult } from "@islet/recipes";
import {
  aucLabel,
  comparisonRows,
  comparisonSentences,
  EQUATION_HEADER,
  equationNotes,
  equationRows,
  methodOf,
} from "@islet/report";
import { textTable, wrap } from "../text-table.ts";
import { describeFindings } from "./cohort.ts";
import { notesOf, paragraphs } from "./format.ts";
import { metricsTables, subgroupsTable } from "./metrics.ts";

/** evaluation.json has the whole of a longer one. */
const MOST_TERMS = 60;

function describeEquation(name: string, equation: Equation, namer: Namer): string {
  const { terms } = equation;
  return [
    `The equation of the model, ${plainName(name)}:`,
    textTable([EQUATION_HEADER, ...equationRows(equation, namer).slice(0, 1 + MOST_TERMS)]),
    ...(terms.length > MOST_TERMS
      ? [`The report has all ${terms.length} terms.`]
      : equationNotes(equation, namer).map(printable).map(wrap)),
  ].join("\n");
}

function describeFit({ name, selected, tuned, equation }: ModelResult, namer: Namer): (string | undefined)[] {
  const choices = Object.entries(tuned ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    selected &&
      wrap(
        `On all rows, selection kept ${listOf(selected.map(namer.column).map(printable), 30) || "nothing"}.`,
      ),
    tuned && wrap(`On all rows, tuning chose ${choices.join(", ")}.`),
    equation && describeEquation(name, equation, namer),
  ];
}

function comparisonsTable(evaluation: Evaluation): string | undefined {
  const rows = comparisonRows(evaluation);
  if (rows.length === 0) return undefined;
  const table = textTable([["Paired difference", aucLabel(evaluation.validation), "Log loss"], ...rows]);
  return [table, ...comparisonSentences(evaluation).map(wrap)].join("\n");
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { models, validation, threshold, notices, findings, sampleSize, patients } = evaluation;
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
      ? metricsTables(models, threshold, validation)
      : [`Fitted ${first.name} in ${first.seconds.toFixed(1)} s. It was not scored.`]),
    comparisonsTable(evaluation),
    ...models.map((model) => subgroupsTable(model, threshold, namer)),
    validation && wrap(methodOf(validation)),
    wrap(
      `${needed}, and the table has ${patients < evaluation.rows ? sizeText(evaluation) : patients.toLocaleString("en-US")}${patients < sampleSize.minimum ? ": expect some overfitting" : ""}. Flexible models need more.`,
    ),
    ...describeFit(first, namer),
    ...notesOf(notices, namer),
  ]);
}
