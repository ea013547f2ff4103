import { namerFor } from "@islet/core/schema";
import { count, html, outcomeText, percent } from "@islet/pages";
import type { Validated } from "@islet/recipes";
import { figure, figures, list, note, section, table } from "../parts.ts";
import { besideDevelopment, NO_SHIFT, SHIFT_HEADER, shiftRows } from "../rows.ts";
import { curvesSection } from "../sections/curves.ts";
import { tripodSection } from "../sections/methods.ts";
import { metricsTable, subgroupsSection } from "../sections/performance.ts";
import { CENSORING, performanceSummary } from "../sections/summary.ts";
import { thresholdSection } from "../sections/threshold.ts";
import { report } from "./report.ts";

export function validationReport(validated: Validated): string {
  const { models, threshold, rows, positives, patients, groupColumn, unlabelled } = validated;
  const { outcome, development, shifts, notices } = validated;
  const namer = namerFor(validated.labels);
  const [model] = models;
  const moved = shifts.filter(({ shifted }) => shifted);
  const counts = (own: { rows: number; positives: number; patients?: number }): string[] => [
    count(own.patients ?? own.rows),
    count(own.rows),
    `${count(own.positives)} (${percent(own.positives / own.rows)})`,
  ];
  return report(
    "validation report",
    `${outcome ? `Risk of ${outcomeText(outcome, namer)}` : "The model"}, on new patients`,
    performanceSummary(model, threshold),
    html`<p><b>What to distrust</b></p>`,
    list([
      ...notices.map(namer.text),
      moved.length > 0 &&
        `These patients differ from the development table in ${moved.map(({ column }) => namer.column(column)).join(", ")}.`,
      CENSORING,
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
      unlabelled > 0 && note(`${count(unlabelled)} more rows had no outcome, and were left out.`),
    ),
    section(
      "Beside development",
      besideDevelopment(validated).map((own) => metricsTable(own.models, own.threshold, own.validation)),
    ),
    curvesSection(models),
    thresholdSection(model, threshold),
    subgroupsSection(model, threshold, namer),
    section(
      "What has shifted",
      table(SHIFT_HEADER, shiftRows(validated, namer)) || html`<p>${NO_SHIFT}</p>`,
      figures([
        figure("Shift of each column.", "Triangles are clear shifts.", {
          type: "dots",
          x: "Standardised difference",
          rule: 0,
          rows: shifts.slice(0, 20).map(({ column, size, shifted }) => ({
            label: namer.column(column),
            value: size,
            flagged: shifted,
          })),
        }),
      ]),
    ),
    tripodSection(),
  );
}
