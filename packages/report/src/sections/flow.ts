import { countOf } from "@islet/core/errors";
import type { Namer } from "@islet/core/schema";
import { sumOf } from "@islet/numeric";
import { count, percent } from "@islet/pages";
import type { CohortSummary } from "@islet/recipes";
import { flatten, note, type Sections, section, table } from "../blocks.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import { derivedNote } from "./derived.ts";
import { designSentences } from "./design.ts";

export function weightsText(column: string, namer: Namer): string {
  return `Rows are weighted by ${namer.column(column)} in every figure, and the intervals allow for that. So are the counts at a threshold, which still add up to the number of rows.`;
}

/** "30 (12.5%)". */
export function countWithShare(part: number, all: number): string {
  return `${count(part)} (${percent(part / all)})`;
}

const patientsText = (patients?: number): string => (patients ? ` (${countOf(patients, "patient")})` : "");

/** A sentence for each step that left rows out. */
export function exclusionSentences({ exclusions }: Pick<CohortSummary, "exclusions">): string[] {
  return exclusions.map(
    ({ reason, rows, patients }) =>
      `${countOf(rows, "row")}${patientsText(patients)} ${rows === 1 ? "was" : "were"} left out ${reason}.`,
  );
}

export function leftOutText({ leftOut }: CohortSummary, namer: Namer): string {
  return leftOut.map(({ name, reason }) => `${namer.column(name)} (${reason})`).join(", ");
}

export function flowSection(summary: CohortSummary, namer: Namer, minimum = 0): Sections {
  const { rows, positives, patients, positivePatients, exclusions, visits, features, weights } = summary;
  const { leftOut, readings, groupColumn, patientsShownBy, copies, counts, sampling } = summary;
  const read = (counts?.rows ?? rows) + sumOf(exclusions.map((step) => step.rows));
  const { classes } = outcomeKindOf(summary).tableOne(summary);
  const steps = [
    [visits?.isOneTable ? "Patients read" : "Rows read", count(read)],
    ...exclusions.map((step) => [`Left out ${step.reason}`, count(step.rows) + patientsText(step.patients)]),
    ["Analysed", count(counts?.rows ?? rows)],
    counts && ["Patients in those rows", count(patients)],
    [classes[1], countWithShare(positives, rows)],
    weights && [`${classes[1]}, weighted`, percent(weights.prevalence)],
    patients < rows && ["Patients in those rows", count(patients)],
    patients < rows && ["Patients with the outcome in any row", countWithShare(positivePatients, patients)],
    minimum > 0 && ["Riley's minimum number of patients", count(minimum)],
    ["Predictors", count(features.length)],
  ];
  return section(
    "Flow of rows",
    table(["Step", "Count"], steps),
    leftOut.length > 0 && note(`Columns left out: ${leftOutText(summary, namer)}.`),
    flatten<string>([derivedNote(summary, namer)]).map(note),
    readings.map(namer.text).map(note),
    weights && note(weightsText(weights.column, namer)),
    designSentences(summary, namer.column).map(note),
    sampling?.clusterColumn !== undefined && note("Folds, inner ones too, kept each cluster whole."),
    patientsShownBy &&
      note(
        `Neighbouring rows with the same ${patientsShownBy.map(namer.column).join(", ")} were taken as one patient, and always shared a fold.`,
      ),
    groupColumn !== undefined &&
      note(`Rows with the same ${namer.column(groupColumn)} always shared a fold.`),
    copies > 0 && note(`Rows that repeat another, and so always shared its fold: ${count(copies)}.`),
  );
}
