import { countOf } from "@islet/core/errors";
import type { Namer } from "@islet/core/schema";
import { count, percent } from "@islet/pages";
import type { CohortSummary, VisitsSummary } from "@islet/recipes";
import { figure, figures, note, paragraph, type Sections, section, table } from "../blocks.ts";
import { timeAxis } from "../figure.ts";

const MOST_COURSES = 40;

/** What was read of the visits, and what was left out. */
export function visitsText({ asOf, rows }: VisitsSummary): string {
  const read = `${countOf(rows.read, "row")} up to ${asOf} ${rows.read === 1 ? "was" : "were"} read, and ${count(rows.later)} after it left out${rows.strays > 0 ? `, as were ${count(rows.strays)} of no patient here` : ""}.`;
  if (rows.undated === 0) return read;
  return `${read} ${countOf(rows.undated, "row")} had no time, or a placeholder such as 1900-01-01, and ${rows.undated === 1 ? "was" : "were"} left out.`;
}

export function visitsSection({ visits }: CohortSummary, namer: Namer): Sections {
  if (!visits) return false;
  const { courses, times } = visits;
  const drawn = courses
    .filter(({ means }) => means.flat().some((mean) => mean !== null))
    .slice(0, MOST_COURSES);
  return section(
    "Visits",
    paragraph(visitsText(visits)),
    table(
      ["Variable", "Patients with a result", "Results for each of those"],
      courses.map(({ name, measured, results }) => [
        namer.measure(name),
        percent(measured),
        results.toFixed(1),
      ]),
    ),
    drawn.length > 0 &&
      note(
        "The mean course of each variable, among those measured in each period. Time 0 is the moment of prediction, and the first period holds all before it.",
      ),
    figures(
      drawn.map(({ name, means }) =>
        figure(namer.measure(name), "", {
          type: "lines",
          x: timeAxis(visits.unit),
          y: "",
          series: means.map((course, outcome) => ({
            name: outcome ? "with the outcome" : "without",
            points: course.flatMap((y, at) => (y === null ? [] : { x: times[at], y })),
          })),
        }),
      ),
      "medium",
    ),
  );
}
