import { readFileSync } from "node:fs";
import type { Audit, Evaluation, Metrics, Reproduction, Validated } from "@islet/recipes";
import { htmlDocument } from "./document.ts";
import {
  brief,
  count,
  decimal,
  methodOf,
  paperFigure,
  percent,
  significant,
  withInterval,
} from "./format.ts";
import { type Content, html } from "./html.ts";
import { figure, figures, list, note, section, table } from "./parts.ts";
import { cohortSections, flowSection } from "./sections/cohort.ts";
import { findingsSection, repeatSection, tripodSection } from "./sections/methods.ts";
import { driversSection, equationSection, lossFigure } from "./sections/model.ts";
import {
  comparisonsTable,
  curvesSection,
  metricsTable,
  subgroupsSection,
  thresholdSection,
} from "./sections/performance.ts";
import { CENSORING, evaluationSummary, performanceSummary, warnings } from "./sections/summary.ts";

function report(kind: string, title: string, ...body: Content[]): string {
  return htmlDocument({
    kind,
    title,
    body,
    script: readFileSync(new URL("../dist/bundles/main.js", import.meta.url), "utf8"),
  });
}

/** The report of `train` or `evaluate`. */
export function evaluationReport(evaluation: Evaluation): string {
  const { models, threshold, validation, portrait, outcome } = evaluation;
  const [model] = models;
  const labelOf = (name: string): string =>
    portrait.columns.find((column) => column.name === name)?.label ?? name;
  const withEquation = models.find(({ equation }) => equation);
  const event = outcome.positive
    ? outcome.positive.length === 1 && /^(1(\.0)?|yes|true|positive)$/i.test(outcome.positive[0])
      ? ""
      : `: ${outcome.positive.join(" or ")}`
    : ` above ${outcome.positiveAbove}`;
  return report(
    "model report",
    `Risk of ${outcome.name}${event}`,
    evaluationSummary(evaluation),
    flowSection(evaluation, evaluation.sampleSize.minimum),
    cohortSections(evaluation, portrait),
    validation &&
      section(
        "Models compared",
        metricsTable(models, threshold),
        comparisonsTable(evaluation),
        note(methodOf(validation)),
      ),
    curvesSection(models),
    thresholdSection(model, threshold),
    subgroupsSection(model),
    driversSection(model, labelOf),
    withEquation && equationSection(withEquation.name, withEquation.equation),
    findingsSection(evaluation.findings),
    repeatSection(evaluation),
    tripodSection(),
  );
}

export function validationReport({
  models,
  threshold,
  rows,
  positives,
  unlabelled,
  development,
  shifts,
  notices,
}: Validated): string {
  const [model] = models;
  const moved = shifts.filter(({ shifted }) => shifted);
  const counts = (own: { rows: number; positives: number }): string[] => [
    count(own.rows),
    `${count(own.positives)} (${percent(own.positives / own.rows)})`,
  ];
  const shiftRows = moved.map(({ column, of, development: before, now, size }) => [
    column,
    of,
    ...[before, now].map(of === "mean" ? significant : percent),
    brief(size),
  ]);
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
        ["", "Rows", "With the outcome"],
        [
          ["These patients", ...counts({ rows, positives })],
          ...(development ? [["In development", ...counts(development)]] : []),
        ],
      ),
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
      table(["Column", "What moved", "In development", "Now", "Standardised difference"], shiftRows) ||
        html`<p>No column has clearly shifted since development.</p>`,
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

export function auditReport(audit: Audit): string {
  const { protocols, findings, model, outcome, notices } = audit;
  const [right] = protocols;
  const worst = protocols
    .filter(({ name }) => !name.includes("outcome among"))
    .reduce((most, next) => (next.added > most.added ? next : most));
  const rows = protocols.map(({ name, wrong, metrics, added }) => [
    name,
    withInterval(metrics.auc),
    wrong ? decimal(added) : "",
    percent(metrics.accuracy.value),
  ]);
  return report(
    "audit",
    `Leakage in predicting ${outcome.name}`,
    warnings(findings),
    html`<p class="lead">Scored with no mistake of protocol, <b>${model}</b> has an AUC of <b>${withInterval(right.metrics.auc, brief)}</b>. A single mistake could report
    ${brief(worst.metrics.auc.value)}, even with the outcome kept out of the features. Distrust a published score for this table that lies above that interval.</p>`,
    list(notices),
    flowSection(audit),
    findingsSection(findings),
    section(
      "What each wrong protocol would report",
      table(["Protocol", "AUC", "Added", "Accuracy"], rows),
      html`${figure(
        "AUC under each protocol.",
        "Triangles are wrong protocols, and the grey line is the true score.",
        {
          ...{ type: "dots", x: "AUC", rule: right.metrics.auc.value },
          rows: protocols.map(({ name, wrong, metrics }) => ({
            label: name,
            ...metrics.auc,
            flagged: wrong,
          })),
        },
      )}`,
    ),
  );
}

export function reproductionReport({ title, full, rows, lossCurves, notes }: Reproduction): string {
  const protocols = [...new Set(rows.flatMap(({ protocol }) => protocol ?? []))];
  const tables = [...new Set(rows.map(({ dataset }) => dataset))].map((dataset) => {
    const lines = rows
      .filter((row) => row.dataset === dataset)
      .map(({ model, metric, published, replicated, leakFree, protocol }, at, own) => [
        model === own[at - 1]?.model ? "" : model,
        metric,
        paperFigure(published, metric),
        html`${paperFigure(replicated, metric)}${protocol && html` <sup>${protocols.indexOf(protocol) + 1}</sup>`}`,
        paperFigure(leakFree, metric),
      ]);
    return section(dataset, table(["Model", "Metric", "Published", "Replicated", "Leak-free"], lines));
  });
  return report(
    "reproduction",
    title,
    html`<p class="lead">Each figure is given as published, as replicated by the protocol that comes nearest to it, and leak-free. Only the last is a true score.
    That a protocol reproduces a figure does not show that the authors used it.${full ? "" : " This run used fewer folds and members than the paper, so differences of a point or two mean nothing."}</p>`,
    protocols.length > 0 &&
      html`<ol>${protocols.map((protocol) => html`<li>A wrong protocol: ${protocol}.</li>`)}</ol>`,
    list(notes),
    tables,
    section("Loss curves, leak-free", figures(lossCurves.map(lossFigure))),
  );
}
