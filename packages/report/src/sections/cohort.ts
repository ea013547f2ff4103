import type { CohortSummary, ColumnPortrait, Portrait } from "@islet/recipes";
import { count, percent, significant } from "../format.ts";
import type { Content } from "../html.ts";
import { figure, figures, note, section, table } from "../parts.ts";

export function flowSection(
  { rows, positives, unlabelled, features, leftOut, groupColumn, copies }: CohortSummary,
  minimum?: number,
): Content {
  const steps = [
    ["Rows read", count(rows + unlabelled)],
    ["Left out for having no outcome", count(unlabelled)],
    ["Analysed", count(rows)],
    ["With the outcome", `${count(positives)} (${percent(positives / rows)})`],
    ...(minimum ? [["Riley's minimum sample size", count(minimum)]] : []),
    ["Predictors", count(features.length)],
  ];
  return section(
    "Flow of rows",
    table(["Step", "Count"], steps),
    leftOut.length > 0 &&
      note(`Columns left out: ${leftOut.map(({ name, reason }) => `${name} (${reason})`).join(", ")}.`),
    groupColumn !== undefined && note(`Rows with the same ${groupColumn} always shared a fold.`),
    copies > 0 && note(`${count(copies)} copied rows always shared a fold with the rows that they repeat.`),
  );
}

const CLASSES = ["Without the outcome", "With the outcome"];
const MOST_PANELS = 24;

function rowsOf(
  { label, gaps, quartiles, categories }: ColumnPortrait,
  sizes: readonly number[],
): string[][] {
  const missing = gaps > 0 ? count(gaps) : "";
  if (quartiles) {
    const summaries = quartiles.map((own) =>
      own ? `${significant(own[1])} (${significant(own[0])} to ${significant(own[2])})` : "too few",
    );
    return [[label, ...summaries, missing]];
  }
  const share = (rows: number | null, own: number): string =>
    rows === null ? "not shown" : `${count(rows)} (${percent(rows / sizes[own])})`;
  return (categories ?? []).map(({ name, counts }, at) => [
    `${label}: ${name}`,
    ...counts.map(share),
    at === 0 ? missing : "",
  ]);
}

function distribution({ label, histogram }: ColumnPortrait): Content {
  if (!histogram) return false;
  const series = histogram.shares.map((shares, own) => ({
    name: CLASSES[own],
    points: histogram.edges.map((x, bin) => ({ x, y: shares[Math.min(bin, shares.length - 1)] })),
  }));
  return figure(label, "", { type: "lines", x: label, y: "", series, steps: true });
}

export function cohortSections(
  { rows, positives }: CohortSummary,
  { columns, correlations }: Portrait,
): Content {
  const sizes = [rows - positives, positives];
  const panels = columns.map(distribution).filter(Boolean);
  return [
    section(
      "The cohort",
      table(
        ["Predictor", ...CLASSES.map((name, own) => `${name} (${count(sizes[own])})`), "Missing"],
        columns.flatMap((column) => rowsOf(column, sizes)),
      ),
      note("Median (quartiles), or rows (share). Where a count is under 5, neither outcome's is shown."),
    ),
    section(
      "Distributions and correlations",
      panels.length > 0 &&
        note(
          `Solid blue is without the outcome, and dashed orange with it. Each leaves out the extremes, and bins of under 5 patients.${panels.length > MOST_PANELS ? ` These are the first ${MOST_PANELS}.` : ""}`,
        ),
      figures(panels.slice(0, MOST_PANELS), "small"),
      figures([
        correlations.names.length > 1 &&
          figure("Correlations.", "Pearson's, with gaps at the mean. Red is positive, and blue negative.", {
            type: "heatmap",
            ...correlations,
          }),
      ]),
    ),
  ];
}
