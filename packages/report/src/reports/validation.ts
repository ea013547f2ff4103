import { namerFor } from "@islet/core/schema";
import { count, html, outcomeText, percent } from "@islet/pages";
import type { Validated } from "@islet/recipes";
import { atEachHorizon } from "../horizons.ts";
import { list, note, section, table } from "../parts.ts";
import { besideDevelopment } from "../rows.ts";
import { curvesSection } from "../sections/curves.ts";
import { exclusionSentences, weightsText } from "../sections/flow.ts";
import { followUpSection, incidenceSection, WEIGHTING } from "../sections/follow-up.ts";
import { tripodSection } from "../sections/methods.ts";
import { comparisonsTable, metricsTable, subgroupsSection } from "../sections/performance.ts";
import { shiftsSection } from "../sections/shifts.ts";
import { censoringText, performanceSummary } from "../sections/summary.ts";
import { thresholdSection } from "../sections/threshold.ts";
import { comparisonSentences } from "../verdicts.ts";
import { report } from "./report.ts";

export function validationReport(validated: Validated): string {
  const { rows, positives, patients, groupColumn } = validated;
  const { outcome, development, shifts, notices } = validated;
  const namer = namerFor(validated.labels);
  const moved = shifts.filter(({ shifted }) => shifted);
  const counts = (own: { rows: number; positives: number; patients?: number }): string[] => [
    count(own.patients ?? own.rows),
    count(own.rows),
    `${count(own.positives)} (${percent(own.positives / own.rows)})`,
  ];
  return report(
    "validation report",
    `Risk of ${outcomeText(outcome, namer)}, on new patients`,
    performanceSummary(validated),
    validated.comparisons.length > 0 && html`<p>${comparisonSentences(validated).join(" ")}</p>`,
    html`<p><b>What to distrust</b></p>`,
    list([
      ...notices.map(namer.text),
      moved.length > 0 &&
        `These patients differ from the development table in ${moved.map(({ column }) => namer.column(column)).join(", ")}.`,
      censoringText(validated),
    ]),
    section(
      "Flow of rows",
      table(
        ["", "Patients", "Rows", "Rows with the outcome"],
        [
          ["These patients", ...counts({ rows, positives, patients })],
          ...(development ? [["In development", ...counts(development)]] : []),
        ],
      ),
      groupColumn !== undefined &&
        note(`The intervals allow for rows with the same ${namer.column(groupColumn)}.`),
      validated.weightColumn !== undefined && note(weightsText(validated.weightColumn, namer)),
      exclusionSentences(validated).map(note),
    ),
    followUpSection(validated),
    incidenceSection(validated),
    atEachHorizon(validated).map((view) => [
      section(
        `${development ? "Beside development" : "Scores"}${view.by}`,
        besideDevelopment(validated, view).map((own) =>
          metricsTable(own.models, own.threshold, own.validation),
        ),
        comparisonsTable(validated, view.horizon),
        view.by && note(WEIGHTING),
      ),
      curvesSection(view),
      thresholdSection(view),
      subgroupsSection(view, namer),
    ]),
    development && shiftsSection(validated, namer),
    tripodSection(),
  );
}
