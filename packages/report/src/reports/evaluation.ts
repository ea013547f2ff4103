import { namerFor } from "@islet/core/schema";
import { outcomeText } from "@islet/pages";
import type { Evaluation } from "@islet/recipes";
import { atEachHorizon } from "../horizons.ts";
import { methodOf } from "../metric-names.ts";
import { note, section } from "../parts.ts";
import { cardSection } from "../sections/card.ts";
import { cohortSections } from "../sections/cohort.ts";
import { curvesSection } from "../sections/curves.ts";
import { effectsSection, instabilitySection, sizesSection } from "../sections/effects.ts";
import { flowSection } from "../sections/flow.ts";
import { followUpSection, incidenceSection, WEIGHTING } from "../sections/follow-up.ts";
import { findingsSection, repeatSection, tripodSection } from "../sections/methods.ts";
import { driversSection, equationSection } from "../sections/model.ts";
import { comparisonsTable, metricsTable, subgroupsSection } from "../sections/performance.ts";
import { shiftsSection } from "../sections/shifts.ts";
import { evaluationSummary } from "../sections/summary.ts";
import { thresholdSection } from "../sections/threshold.ts";
import { visitsSection } from "../sections/visits.ts";
import { report } from "./report.ts";

/** The report of `train` or `evaluate`. */
export function evaluationReport(evaluation: Evaluation): string {
  const { models, validation, tableOne, outcome } = evaluation;
  const [model] = models;
  const namer = namerFor(evaluation.labels);
  return report(
    "model report",
    `Risk of ${outcomeText(outcome, namer)}`,
    evaluationSummary(evaluation, namer),
    cardSection(evaluation, namer),
    flowSection(evaluation, namer, evaluation.sampleSize.minimum),
    cohortSections(evaluation, tableOne, namer),
    visitsSection(evaluation, namer),
    followUpSection(evaluation),
    incidenceSection(evaluation),
    atEachHorizon(evaluation).map((view) => [
      validation &&
        section(
          `Models compared${view.by}`,
          metricsTable(view.models, view.threshold, validation),
          comparisonsTable(evaluation, view.horizon),
          note(methodOf(validation)),
          view.by && note(WEIGHTING),
        ),
      curvesSection(view, validation?.split === "site"),
      thresholdSection(view),
      subgroupsSection(view, namer),
    ]),
    shiftsSection(evaluation, namer),
    sizesSection(model),
    instabilitySection(model),
    driversSection(model, namer),
    effectsSection(model, namer),
    equationSection(evaluation, namer),
    findingsSection(evaluation.findings, namer),
    repeatSection(evaluation),
    tripodSection(),
  );
}
