import type { Evaluation } from "@islet/recipes";
import { methodOf } from "../format.ts";
import { note, section } from "../parts.ts";
import { cohortSections, flowSection } from "../sections/cohort.ts";
import { curvesSection } from "../sections/curves.ts";
import { findingsSection, repeatSection, tripodSection } from "../sections/methods.ts";
import { driversSection, equationSection } from "../sections/model.ts";
import { comparisonsTable, metricsTable, subgroupsSection } from "../sections/performance.ts";
import { evaluationSummary } from "../sections/summary.ts";
import { thresholdSection } from "../sections/threshold.ts";
import { report } from "./report.ts";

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
