import { namerFor } from "@islet/core/schema";
import { count, outcomeText } from "@islet/pages";
import type { Evaluation, Validation } from "@islet/recipes";
import { about, document, inSummary, paragraph, section } from "../blocks.ts";
import type { Document } from "../document.ts";
import { metricsTable } from "../metrics.ts";
import { outcomeKindOf } from "../outcomes/index.ts";
import { cardSection } from "../sections/card.ts";
import { cohortSections } from "../sections/cohort.ts";
import { formulasSection } from "../sections/derived.ts";
import { effectsSection, instabilitySection, sizesSection } from "../sections/effects.ts";
import { equationSection } from "../sections/equation.ts";
import { findingsList } from "../sections/findings.ts";
import { flowSection } from "../sections/flow.ts";
import { repeatSection, tripodSection } from "../sections/methods.ts";
import { driversSection } from "../sections/model.ts";
import { evaluationOpening } from "../sections/opening.ts";
import { optimismSection } from "../sections/optimism.ts";
import { performanceSections } from "../sections/performance.ts";
import { shiftsSection } from "../sections/shifts.ts";
import { signsText } from "../sections/signs.ts";
import { correctionsSection } from "../sections/update.ts";
import { visitsSection } from "../sections/visits.ts";

const OVER_SITES =
  "The calibration intercept and slope are found at each site, and pooled by random effects. ";

function methodOf({ split, folds, repeats, tested, intervals }: Validation): string {
  const methods = {
    kfold: `${folds}-fold cross-validation`,
    holdout: `A random test set of ${count(tested)} rows`,
    site: `Each of ${folds} sites left out in turn`,
    time: `The latest ${count(tested)} rows, tested by a model of the earlier ones`,
  };
  return `${methods[split]}${repeats > 1 ? `, repeated ${repeats} times` : ""}, with the whole fit made anew on each training set. ${split === "site" ? OVER_SITES : ""}${intervals}`;
}

/** Of `train`, `evaluate` or `update`. */
export function evaluationDocument(evaluation: Evaluation, scoresTitle = "Models compared"): Document {
  const { models, validation, tableOne, outcome } = evaluation;
  const [model] = models;
  const namer = namerFor(evaluation.labels);
  return document(
    "model report",
    `Risk of ${outcomeText(outcome, namer)}`,
    evaluationOpening(evaluation, namer),
    about("model", cardSection(evaluation, namer)),
    about("flow", flowSection(evaluation, namer, evaluation.sampleSize.minimum)),
    cohortSections(evaluation, tableOne, namer),
    about("supplement", visitsSection(evaluation, namer)),
    outcomeKindOf(evaluation).sections(evaluation),
    validation &&
      performanceSections(evaluation, namer, {
        title: scoresTitle,
        tables: (view) => metricsTable(view, view.models, validation),
        method: methodOf(validation),
      }),
    optimismSection(evaluation),
    about("shifts", shiftsSection(evaluation, namer)),
    evaluation.published && about("model", formulasSection(evaluation, namer, true)),
    about(
      "supplement",
      sizesSection(model),
      instabilitySection(model),
      driversSection(model, namer),
      effectsSection(evaluation, namer),
    ),
    evaluation.signs &&
      about("report", section("Directions of effect", inSummary(paragraph(signsText(evaluation, namer))))),
    about(
      "model",
      equationSection(evaluation, namer),

      correctionsSection(model, namer),
    ),
    about("supplement", section("Checks for leakage", findingsList(evaluation.findings, namer))),
    about("report", repeatSection(evaluation), tripodSection()),
  );
}
