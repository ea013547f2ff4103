import { countOf, listOf, printable } from "@islet/core/errors";
import type { Equation, Evaluation, ModelResult } from "@islet/recipes";
import { equationNotes, methodOf, significant, withInterval, withP } from "@islet/report";
import { textTable, wrap } from "../text-table.ts";
import { describeFindings } from "./cohort.ts";
import { notesOf, paragraphs } from "./format.ts";
import { metricsTables, subgroupsTable } from "./metrics.ts";

/** evaluation.json has the whole of a longer one. */
const MOST_TERMS = 60;

function describeEquation(equation: Equation): string {
  const { intercept, terms, strength } = equation;
  const rows = terms
    .slice(0, MOST_TERMS)
    .map(({ name, coefficient, oddsRatio }) => [
      name,
      withInterval(coefficient, significant),
      withInterval(oddsRatio, significant),
    ]);
  return [
    textTable([
      ["Log odds, in raw units", "Coefficient", "Odds ratio"],
      ["(intercept)", withInterval(intercept, significant)],
      ...rows,
    ]),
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

function comparisonsTable({ comparisons }: Evaluation): string | undefined {
  const rows = comparisons.map(({ model, against, auc, logLoss }) => [
    `${model} less ${against}`,
    withP(auc),
    withP(logLoss),
  ]);
  return rows.length > 0 ? textTable([["Paired difference", "AUC", "Log loss"], ...rows]) : undefined;
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { models, validation, threshold, notices, findings, sampleSize, rows } = evaluation;
  const [first] = models;
  const needed = `Riley's minimum for ${countOf(sampleSize.parameters, "parameter")} is ${countOf(sampleSize.minimum, "row")}`;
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
      `${needed}, and the table has ${rows.toLocaleString("en-US")}${rows < sampleSize.minimum ? ": expect some overfitting" : ""}. Flexible models need more.`,
    ),
    ...describeFit(first),
    ...notesOf(notices),
  ]);
}
