import type { Namer } from "@islet/core/schema";
import type { Content } from "@islet/pages";
import { count, percent } from "@islet/pages";
import type { CohortSummary, TableOne, TableOneColumn } from "@islet/recipes";
import { figure, figures, note, section, table } from "../parts.ts";
import { NOT_SHOWN } from "../rows.ts";

const CLASSES = ["Without the outcome", "With the outcome"];
const MOST_PANELS = 24;

function rowsOf(
  { name: column, label, gaps, measured, quartiles, categories = [] }: TableOneColumn,
  namer: Namer,
): string[][] {
  const missing = gaps > 0 ? count(gaps) : "";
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

function distribution({ label, histogram }: TableOneColumn): Content {
  if (!histogram) return false;
  const series = histogram.shares.map((shares, own) => ({
    name: CLASSES[own],
    points: histogram.edges.map((x, bin) => ({ x, y: shares[Math.min(bin, shares.length - 1)] })),
  }));
  return figure(label, "", { type: "lines", x: label, y: "", series, steps: true });
}

export function cohortSections(
  { rows, patients, positivePatients, followUp, weights }: CohortSummary,
  { columns, correlations }: TableOne,
  namer: Namer,
): Content {
  const sizes = [patients - positivePatients, positivePatients];
  const panels = columns.map(distribution).filter(Boolean);
  return [
    section(
      "The cohort",
      table(
        [
          "Predictor",
          `All patients (${count(patients)})`,
          ...CLASSES.map((name, own) => `${name} (${count(sizes[own])})`),
          "Missing",
        ],
        columns.flatMap((column) => rowsOf(column, namer)),
      ),
      note(
        "Median (quartiles), or patients (share of those with a value). A count under 5 is not shown, nor are those from which it would follow." +
          (weights ? " Quartiles and shares are weighted." : "") +
          (followUp
            ? " The outcome here is that seen at any time, so those without it include the censored."
            : "") +
          (patients < rows
            ? ` The ${count(patients)} patients have ${count(rows)} rows. Each is described by their first row or, if they had the outcome, their first row with it.`
            : ""),
      ),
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
