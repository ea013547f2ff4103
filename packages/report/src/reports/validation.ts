import type { Metrics, Validated } from "@islet/recipes";
import { count, percent } from "../format.ts";
import { html } from "../html.ts";
import { figure, figures, list, note, section, table } from "../parts.ts";
import { NO_SHIFT, SHIFT_HEADER, shiftRows } from "../rows.ts";
import { curvesSection } from "../sections/curves.ts";
import { tripodSection } from "../sections/methods.ts";
import { metricsTable, subgroupsSection } from "../sections/performance.ts";
import { CENSORING, performanceSummary } from "../sections/summary.ts";
import { thresholdSection } from "../sections/threshold.ts";
import { report } from "./report.ts";

export function validationReport({
  models,
  threshold,
  rows,
  positives,
  patients,
  groupColumn,
  unlabelled,
  development,
  shifts,
  notices,
}: Validated): string {
  const [model] = models;
  const moved = shifts.filter(({ shifted }) => shifted);
  const counts = (own: { rows: number; positives: number; patients?: number }): string[] => [
    count(own.patients ?? own.rows),
    count(own.rows),
    `${count(own.positives)} (${percent(own.positives / own.rows)})`,
  ];
  return report(
    "validation report",
    `${model.name} on new patients`,
    performanceSummary(model.name, model.metrics as Metrics, threshold),
    html`<p><b>What to distrust</b></p>`,
    list([
      ...notices,
      moved.length > 0 &&
        `These patients differ from the development table in ${moved.map(({ column }) => column).join(", ")}.`,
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
      groupColumn !== undefined && note(`The intervals allow for rows with the same ${groupColumn}.`),
      unlabelled > 0 && note(`${count(unlabelled)} more rows had no outcome, and were left out.`),
    ),
    section(
      "Beside development",
      metricsTable(
        [
          { ...model, name: "These patients" },
          ...(development?.metrics ? [{ name: "In development", metrics: development.metrics }] : []),
        ],
        threshold,
      ),
    ),
    curvesSection(models),
    thresholdSection(model, threshold),
    subgroupsSection(model),
    section(
      "What has shifted",
      table(SHIFT_HEADER, shiftRows({ shifts })) || html`<p>${NO_SHIFT}</p>`,
      figures([
        figure("Shift of each column.", "Triangles are clear shifts.", {
          type: "dots",
          x: "Standardised difference",
          rule: 0,
          rows: shifts
            .slice(0, 20)
            .map(({ column, size, shifted }) => ({ label: column, value: size, flagged: shifted })),
        }),
      ]),
    ),
    tripodSection(),
  );
}
