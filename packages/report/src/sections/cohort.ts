import { isSmallCount, LEAST_PATIENTS, type Namer } from "@islet/core/schema";
import type { Content } from "@islet/pages";
import { count, percent } from "@islet/pages";
import type { CohortSummary, TableOne, TableOneColumn } from "@islet/recipes";
import { figure, figures, note, section, table } from "../parts.ts";
import { NOT_SHOWN } from "../rows.ts";

const MOST_PANELS = 24;

/** The names of the patients without the outcome, and of those with it. */
function classesOf({ followUp }: CohortSummary): string[] {
  const others = followUp?.competing ? "Competing event, or censored" : "Censored";
  return [followUp ? others : "Without the outcome", "With the outcome"];
}

function rowsOf(
  { name: column, label, gaps, measured, quartiles, categories = [] }: TableOneColumn,
  namer: Namer,
): string[][] {
  const missing = isSmallCount(gaps) ? `<${LEAST_PATIENTS}` : gaps > 0 ? count(gaps) : "";
  if (quartiles) {
    const [without, withOutcome, all] = quartiles.map((own) =>
      own ? `${own[1]} (${own[0]} to ${own[2]})` : NOT_SHOWN,
    );
    return [[label, all, without, withOutcome, missing]];
  }
  const sizes = [measured[0] + measured[1], ...measured];
  const share = (patients: number | null, own: number, weighted?: number | null): string =>
    patients === null
      ? NOT_SHOWN
      : `${count(patients)} (${percent(weighted ?? (patients / sizes[own] || 0))})`;
  if (categories.length === 0) return [[label, ...sizes.map(() => NOT_SHOWN), missing]];
  return categories.map(({ name, counts, total, shares }, at) => [
    `${label}: ${namer.value(column, name)}`,
    ...[total, ...counts].map((patients, own) => share(patients, own, shares?.at(own - 1))),
    at === 0 ? missing : "",
  ]);
}

function distribution({ label, histogram }: TableOneColumn, classes: readonly string[]): Content {
  if (!histogram) return false;
  const series = histogram.shares.map((shares, own) => ({
    name: classes[own],
    points: histogram.edges.map((x, bin) => ({ x, y: shares[Math.min(bin, shares.length - 1)] })),
  }));
  return figure(label, "", { type: "lines", x: label, y: "", series, steps: true });
}

export function cohortSections(
  summary: CohortSummary,
  { columns, correlations }: TableOne,
  namer: Namer,
): Content {
  const { rows, patients, positivePatients, followUp, weights } = summary;
  const classes = classesOf(summary);
  const sizes = [patients - positivePatients, positivePatients];
  const panels = columns.map((column) => distribution(column, classes)).filter(Boolean);
  return [
    section(
      "The cohort",
      table(
        [
          "Predictor",
          `All patients (${count(patients)})`,
          ...classes.map((name, own) => `${name} (${count(sizes[own])})`),
          "Missing",
        ],
        columns.flatMap((column) => rowsOf(column, namer)),
      ),
      note(
        "Median (quartiles), or patients (share of those with a value). A count under 5 is not shown, nor is a category from which another's would follow." +
          (weights ? " Quartiles and shares are weighted." : "") +
          (followUp ? " The outcome here is that seen at any time." : "") +
          (patients < rows
            ? ` The ${count(patients)} patients have ${count(rows)} rows. Each is described by their first row or, if they had the outcome, their first row with it.`
            : ""),
      ),
    ),
    section(
      "Distributions and correlations",
      panels.length > 0 &&
        note(
          `Solid blue is "${classes[0]}", and dashed orange "${classes[1]}". Each leaves out the extremes, and bins of under 5 patients.${panels.length > MOST_PANELS ? ` These are the first ${MOST_PANELS}.` : ""}`,
        ),
      figures(panels.slice(0, MOST_PANELS), "small"),
      figures([
        correlations.names.length > 1 &&
          figure(
            "Correlations.",
            "Pearson's, with missing values at the mean. Red is positive, and blue negative.",
            {
              type: "heatmap",
              ...correlations,
            },
          ),
      ]),
    ),
  ];
}
