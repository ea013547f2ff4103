import { countOf, listOf, printable, quote } from "@islet/core/errors";
import { type Namer, namerFor } from "@islet/core/schema";
import { percent, timeText } from "@islet/pages";
import type { CohortSummary, Finding } from "@islet/recipes";
import { exclusionSentences, followUpText, visitsSentences } from "@islet/report";
import { textTable, wrap } from "../text-table.ts";

export function describeFindings(findings: readonly Finding[], namer: Namer): string {
  return findings
    .map(({ handled, message }) =>
      wrap(`${handled ? "Handled" : "Warning"}: ${printable(namer.text(message))}`),
    )
    .join("\n");
}

const MOST_NAMES = 40;

function followUpLines(
  { followUp, outcome, horizons = [] }: CohortSummary,
  quoted: (name: string) => string,
  values: (texts?: readonly string[]) => string,
): string[][] {
  if (!followUp || !outcome.followUp) return [];
  const { name, start, competing } = outcome.followUp;
  const observed = horizons.map((own) => {
    const risk = followUp.observed[followUp.times.indexOf(own.horizon)];
    return `${risk === null ? "not shown" : percent(risk)} by ${timeText(own.name, outcome)}`;
  });
  return [
    ["  competing", values(competing)],
    ["  censored", values(outcome.negative)],
    [
      "Follow-up",
      `${start === undefined ? "" : `from ${quoted(start)} to `}${quoted(name)}: ${followUpText(followUp, outcome)}`,
    ],
    ["Observed risk", observed.join("; ")],
  ];
}

export function describeCohort(summary: CohortSummary): string {
  const { rows, positives, outcome, features, categorical, gaps, leftOut, groupColumn, copies } = summary;
  const { patients, positivePatients, patientsShownBy, readings, followUp, weights, visits } = summary;
  const namer = namerFor(summary.labels);
  const quoted = (name: string): string => quote(namer.column(name));
  const values = (texts: readonly string[] = []): string =>
    texts
      .slice(0, 8)
      .map((text) => quote(namer.value(outcome.name, text)))
      .join(" or ");
  const event = outcome.positive
    ? `is ${values(outcome.positive)}${followUp ? "" : `, against ${values(outcome.negative)}`}`
    : `is above ${outcome.positiveAbove}`;
  const series = visits?.courses.map(({ name }) => name) ?? [];
  const together = [
    groupColumn && `rows with the same ${quoted(groupColumn)}`,
    patientsShownBy && `neighbouring rows with the same ${listOf(patientsShownBy.map(quoted))}`,
    copies > 0 && `${countOf(copies, "copied row")} with the rows they repeat`,
  ];
  const lines = [
    ["Rows", rows.toLocaleString("en-US")],
    ...exclusionSentences(summary).map((sentence) => ["", sentence]),
    [
      "Outcome",
      `${quoted(outcome.name)} ${event}: ${countOf(positives, "row")} (${percent(positives / rows)})`,
    ],
    ...followUpLines(summary, quoted, values),
    [
      "Weights",
      weights ? `${quoted(weights.column)}, by which ${percent(weights.prevalence)} have the outcome` : "",
    ],
    [
      "Patients",
      patients < rows
        ? `${patients.toLocaleString("en-US")}, of whom ${positivePatients.toLocaleString("en-US")} have the outcome in some row`
        : "",
    ],
    ["Visits", visits ? visitsSentences(visits).join(" ") : ""],
    ["Predictors", String(features.length)],
    [
      "  numbers",
      listOf(
        features.filter((name) => !categorical.includes(name) && !series.includes(name)).map(namer.column),
        MOST_NAMES,
      ),
    ],
    ["  categories", listOf(categorical.map(namer.column), MOST_NAMES)],
    ["  series", listOf(series.map(namer.column), MOST_NAMES)],
    [
      "Missing",
      listOf(
        gaps.map(({ name, count }) => `${namer.column(name)} ${count.toLocaleString("en-US")}`),
        6,
      ),
    ],
    [
      "Left out",
      listOf(
        leftOut.map(({ name, reason }) => `${namer.column(name)} (${reason})`),
        Infinity,
      ),
    ],
    ...readings.map((reading, at) => [at === 0 ? "Cells" : "", namer.text(reading)]),
    ["In one fold", together.filter(Boolean).join("; ")],
  ];
  const wrapped = lines.flatMap(([label, text]) =>
    text === ""
      ? []
      : wrap(printable(text))
          .split("\n")
          .map((line, at) => [at === 0 ? label : "", line]),
  );
  return textTable(wrapped);
}
