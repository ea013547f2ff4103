// The title, the abstract, the main results in sentences, and the places that only the author can fill.

import { countOf } from "@islet/core/errors";
import { sumOf } from "@islet/numeric";
import { brief, count, modelText, outcomeText, percent, withInterval } from "@islet/pages";
import { forAuthor, list, paragraph, type Sections, section, strong, styled } from "../blocks.ts";
import { aucLabel } from "../metrics.ts";
import type { Flow } from "./manuscript.ts";
import { sentences, withoutAdvice, withoutRows } from "./prose.ts";
import { designText } from "./scoring-methods.ts";
import type { Study } from "./study.ts";

export function titleOf({ aim, result, namer, views }: Study): string {
  const aims = {
    development: `Development${views.length > 0 ? " and internal validation" : ""}`,
    validation: "Validation",
    update: "Updating",
  };
  return `${aims[aim]} of a ${result.features.length > 1 ? "multivariable " : ""}prediction model for ${outcomeText(result.outcome, namer)}`;
}

export function performanceText({ views, fit, kind, result }: Study): string {
  return sentences(
    kind.overall?.(result),
    views.map(({ by, models: [{ metrics, isScore }] }) => {
      if (!metrics) return false;
      const { auc, calibrationSlope, observedExpected } = metrics;
      const calibration = isScore
        ? ""
        : `, the calibration slope ${withInterval(calibrationSlope, brief)}, and the ratio of observed to expected outcomes ${withInterval(observedExpected, brief)}`;
      return `${by ? `For the risk${by}, the` : "The"} ${aucLabel(fit?.validation)} was ${withInterval(auc).replace("(", "(95% CI ")}${calibration}.`;
    }),
  );
}

export function participantsText({ result, fit, kind }: Study): string {
  const { patients, positivePatients, rows } = result;
  const weighted = fit?.weights
    ? `; ${percent(fit.weights.prevalence)} when weighted`
    : "weightColumn" in result && result.weightColumn !== undefined
      ? " before weighting"
      : "";
  return `The analysis included ${countOf(patients, "patient")}${patients < rows ? ` with ${count(rows)} rows` : ""}, of whom ${count(positivePatients)} (${percent(positivePatients / patients)}${weighted}) had the outcome${kind.tableOne(result).which ?? ""}.`;
}

/** From the rows that were read to those with and without the outcome. */
export function flowOf({ result, kind }: Study): Flow {
  const { rows, positives, exclusions, counts } = result;
  const analysed = counts?.rows ?? rows;
  const { classes } = kind.tableOne(result);
  return {
    title: "The flow of patients.",
    read: `${countOf(analysed + sumOf(exclusions.map((step) => step.rows)), "row")} read`,
    exclusions: exclusions.map((step) => `${count(step.rows)} left out ${step.reason}`),
    analysed: `${countOf(analysed, "row")} analysed${counts ? `, for ${countOf(rows, "patient")}` : ""}`,
    ends: [`${classes[1]}: ${count(positives)}`, `${classes[0]}: ${count(rows - positives)}`],
  };
}

export function abstractOf(study: Study): Sections {
  const { aim, result, namer } = study;
  const verb = { development: "develop", validation: "validate", update: "update" }[aim];
  const design = designText(study);
  return section(
    "",
    paragraph(
      styled`${strong("Objective.")} To ${verb} a model that predicts ${outcomeText(result.outcome, namer)}.`,
    ),
    forAuthor("Add the background, the population, the setting and the source of the data."),
    paragraph([
      strong("Methods. "),
      sentences(
        `The model was ${aim === "update" ? `an update of ${result.published?.name ?? "an existing one"}` : modelText(result.models[0])}${result.features.length > 0 ? `, with ${countOf(result.features.length, aim === "development" ? "candidate predictor" : "predictor")}` : ""}.`,
        study.views[0]?.competing && `It allowed for ${study.views[0].competing}.`,
        design && `Its performance was estimated by ${design}.`,
      ),
    ]),
    paragraph([strong("Results. "), sentences(participantsText(study), performanceText(study))]),
    forAuthor("Add the conclusions, and the study's registration."),
  );
}

export const INTRODUCTION = section(
  "",
  forAuthor(
    "Give the clinical context and any existing models, the intended population, users and decision, any known health inequalities, and the objectives.",
  ),
);

export function discussionOf({ aim, result, fit, kind, namer }: Study): Sections {
  const isOfOnePlace = aim === "development" && !["site", "time"].includes(fit?.validation?.split ?? "");
  return [
    section(
      "Interpretation",
      forAuthor(
        "Interpret the results beside the objectives and earlier studies, including whether the model is fair.",
      ),
    ),
    section(
      "Limitations",
      list([
        aim === "development" &&
          fit &&
          fit.patients < fit.sampleSize.minimum &&
          "The study was smaller than the minimum sample size, so the model may be unstable.",
        isOfOnePlace && "The model has not been tested at another place or time.",
        withoutAdvice(kind.assumption),
        (result.models[0].equation && kind.regression.limitation?.(result.models[0].equation)) || false,
        (result.models[0].equation?.cox?.proportional?.p ?? 1) < 0.05 &&
          "The hazards were not proportional, so each hazard ratio is an average over time.",
        (result.models[0].equation?.competingEvent?.cox?.proportional?.p ?? 1) < 0.05 &&
          "The competing event's hazards were not proportional, which may bias the risks.",
      ]),
      result.notices
        .map((notice) => withoutRows(withoutAdvice(namer.text(notice))))
        .map((notice) => notice !== "" && forAuthor(`Say whether this note of the run matters. ${notice}`)),
      forAuthor("Discuss these and any other limitations, and their likely effect."),
    ),
    section(
      "Use in practice",
      forAuthor(
        "Say what users must do about poor or missing inputs, what expertise they need, and what research should come next.",
      ),
    ),
  ];
}

export const DECLARATIONS = section(
  "",
  forAuthor(
    "State the funding, any conflicts of interest, where the protocol is, the registration, and how the data, the study's plan and the model's file can be had.",
  ),
);
