import { isSmallCount, LEAST_PATIENTS, type Namer } from "@islet/core/schema";
import { count, NOT_SHOWN, percent } from "@islet/pages";
import type { CohortSummary, TableOne, TableOneColumn } from "@islet/recipes";
import { about, figure, figures, note, type Sections, section, table } from "../blocks.ts";
import type { Captioned } from "../document.ts";
import { outcomeKindOf } from "../outcomes/index.ts";

const MOST_PANELS = 24;

function rowsOf(
  { name: column, label, gaps: missingCount, measured, quartiles, categories = [] }: TableOneColumn,
  namer: Namer,
): string[][] {
  const exact = missingCount > 0 ? count(missingCount) : "";
  const missing = isSmallCount(missingCount) ? `<${LEAST_PATIENTS}` : exact;
  if (quartiles) {
    const [without, withOutcome, all] = quartiles.map((three) =>
      three ? `${three[1]} (${three[0]} to ${three[2]})` : NOT_SHOWN,
    );
    return [[label, all, without, withOutcome, missing]];
  }
  const sizes = [measured[0] + measured[1], ...measured];
  const share = (patients: number | null, group: number, weighted?: number | null): string =>
    patients === null
      ? NOT_SHOWN
      : `${count(patients)} (${percent(weighted ?? (patients / sizes[group] || 0))})`;
  if (categories.length === 0) return [[label, ...sizes.map(() => NOT_SHOWN), missing]];
  return categories.map(({ name, counts, total, shares }, at) => [
    `${label}: ${namer.value(column, name)}`,
    ...[total, ...counts].map((patients, group) => share(patients, group, shares?.at(group - 1))),
    at === 0 ? missing : "",
  ]);
}

function distribution({ label, histogram }: TableOneColumn, classes: readonly string[]): Captioned | false {
  if (!histogram) return false;
  const series = histogram.shares.map((shares, group) => ({
    name: classes[group],
    points: histogram.edges.map((x, bin) => ({ x, y: shares[Math.min(bin, shares.length - 1)] })),
  }));
  return figure(label, "", { type: "lines", x: label, y: "", series, steps: true });
}

export function cohortSections(
  summary: Pick<
    CohortSummary,
    "rows" | "patients" | "positivePatients" | "followUp" | "outcome" | "labels"
  > & {
    readonly weights?: object | boolean;
  },
  { columns, correlations }: TableOne,
  namer: Namer,
): Sections {
  const { rows, patients, positivePatients, weights } = summary;
  const { classes, note: outcomeNote } = outcomeKindOf(summary).tableOne(summary);
  const sizes = [patients - positivePatients, positivePatients];
  const panels = columns.map((column) => distribution(column, classes)).filter(Boolean);
  return [
    about(
      "participants",
      section(
        "The cohort",
        table(
          [
            "Predictor",
            `All patients (${count(patients)})`,
            ...classes.map((name, group) => `${name} (${count(sizes[group])})`),
            "Missing",
          ],
          columns.flatMap((column) => rowsOf(column, namer)),
        ),
        note(
          "Median (quartiles), or patients (share of those with a value). A value that under 5 patients have is not listed. A count under 5 is not shown, nor is one from which such a count would follow." +
            (weights ? " Quartiles and shares are weighted." : "") +
            outcomeNote +
            (patients < rows
              ? ` The ${count(patients)} patients have ${count(rows)} rows. Each is described by their first row or, if they had the outcome, their first row with it.`
              : ""),
        ),
      ),
    ),
    about(
      "report",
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
              { type: "heatmap", ...correlations },
            ),
        ]),
      ),
    ),
  ];
}
