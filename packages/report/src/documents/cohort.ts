// How the table was read, which the terminal shows before the fits begin.

import { countOf, listOf, quote } from "@islet/core/errors";
import { namerFor } from "@islet/core/schema";
import { count, percent } from "@islet/pages";
import type { CohortSummary } from "@islet/recipes";
import { flatten } from "../blocks.ts";
import type { Block, Fact } from "../document.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import { countsText, samplingText } from "../sections/design.ts";
import { warnings } from "../sections/findings.ts";
import { exclusionSentences, leftOutText } from "../sections/flow.ts";
import { visitsText } from "../sections/visits.ts";

const MOST_NAMES = 40;

/** Warnings lead. */
export function cohortBlocks(summary: CohortSummary): Block[] {
  const { rows, positives, outcome, features, categorical, gaps: missing, groupColumn, copies } = summary;
  const { patients, positivePatients, patientsShownBy, readings, weights, visits } = summary;
  const namer = namerFor(summary.labels);
  const quoted = (name: string): string => quote(namer.column(name));
  const values = (texts: readonly string[] = []): string =>
    texts
      .slice(0, 8)
      .map((text) => quote(namer.value(outcome.name, text)))
      .join(" or ");
  const { against, rule, facts: outcomeFacts } = outcomeKindOf(summary).reading(summary, namer, values);
  const event = outcome.positive
    ? `is ${values(outcome.positive)}${against}`
    : `is above ${outcome.positiveAbove}`;
  const series = visits?.courses.map(({ name }) => name) ?? [];
  const together = [
    summary.sampling?.clusters && "each cluster",
    groupColumn && `rows with the same ${quoted(groupColumn)}`,
    patientsShownBy && `neighbouring rows with the same ${listOf(patientsShownBy.map(quoted))}`,
    copies > 0 && `${countOf(copies, "copied row")} with the rows they repeat`,
  ];
  const names = (columns: readonly string[]): string => listOf(columns.map(namer.column), MOST_NAMES);
  const missingCounts = missing.map((column) => `${namer.column(column.name)} ${count(column.count)}`);
  const prevalence = `${countOf(positives, summary.counts ? "patient" : "row")} (${percent(positives / rows)})`;
  const weighted =
    weights && `${quoted(weights.column)}, by which ${percent(weights.prevalence)} have the outcome`;
  const grouped = `${count(patients)}, of whom ${count(positivePatients)} have the outcome in some row`;
  const facts: Fact[] = [
    ["Rows", countsText(summary, quoted) || count(rows)],
    ...exclusionSentences(summary).map((sentence): Fact => ["", sentence]),
    ["Outcome", `${quoted(outcome.name)} ${rule ?? `${event}: ${prevalence}`}`],
    ...outcomeFacts,
    ["Weights", weighted ?? ""],
    ["Design", samplingText(summary, quoted)],
    ["Patients", patients < rows ? grouped : ""],
    ["Visits", visits ? visitsText(visits) : ""],
    ["Predictors", String(features.length)],
    ["  numbers", names(features.filter((name) => !categorical.includes(name) && !series.includes(name)))],
    ["  categories", names(categorical)],
    ["  series", names(series)],
    ...(summary.derived ?? []).map(
      ({ name, expression }, at): Fact => [at === 0 ? "Derived" : "", `${name} = ${expression}`],
    ),
    ["Missing", listOf(missingCounts, 6)],
    ["Left out", leftOutText(summary, namer)],
    ...readings.map((reading, at): Fact => [at === 0 ? "Cells" : "", namer.text(reading)]),
    ["In one fold", together.filter(Boolean).join("; ")],
  ];
  return flatten<Block>([
    warnings(summary.findings, namer),
    { type: "facts", facts: facts.filter(([, value]) => value) },
  ]);
}
