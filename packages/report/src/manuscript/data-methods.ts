// The methods' account of the patients, the outcome and the predictors.

import { countOf } from "@islet/core/errors";
import { isSmallCount, LEAST_PATIENTS } from "@islet/core/schema";
import { count, percent } from "@islet/pages";
import { forAuthor, paragraph, type Sections, section } from "../blocks.ts";
import { derivedNote } from "../sections/derived.ts";
import { countsText, samplingText } from "../sections/design.ts";
import { leftOutText } from "../sections/flow.ts";
import { visitsText } from "../sections/visits.ts";
import { missingValuesText } from "./model-methods.ts";
import { inWords, sentences, withoutAdvice, withoutRows } from "./prose.ts";
import { cite } from "./references.ts";
import type { Study } from "./study.ts";

/** More predictors than this are named only in the table. */
const MOST_NAMED = 40;

function participantsText({ result, fit, namer }: Study): string {
  const { chosen, groupColumn, sampling, counts, unlabelled } = result;
  const weights = "weightColumn" in result ? result.weightColumn : fit?.weights?.column;
  return sentences(
    chosen && `Rows were included if they met the condition "${chosen.where}".`,
    unlabelled > 0 && "Rows with no recorded outcome were excluded.",
    groupColumn !== undefined &&
      `Rows with the same ${namer.column(groupColumn)} were taken as one patient's.`,
    counts && `The data were a table of frequencies, in which ${countsText(result, namer.column)}.`,
    sampling && `The sample had ${samplingText(result, namer.column)}.`,
    weights !== undefined && `Rows were weighted by ${namer.column(weights)} throughout.`,
  );
}

function predictorsText({ aim, result, fit, namer }: Study): string {
  const { features } = result;
  const named =
    features.length <= MOST_NAMED ? `: ${inWords(features.map(namer.measure))}` : ", which Table 1 lists";
  return sentences(
    features.length > 0 &&
      `${aim === "development" ? `There ${features.length === 1 ? "was" : "were"} ${countOf(features.length, "candidate predictor")}` : `The model uses ${countOf(features.length, "predictor")}`}${named}.`,
    fit &&
      fit.categorical.length > 0 &&
      fit.categorical.length <= MOST_NAMED &&
      `Of these, ${inWords(fit.categorical.map(namer.column))} ${fit.categorical.length === 1 ? "was" : "were"} categorical.`,
    derivedNote(result, namer),
    fit && fit.leftOut.length > 0 && `These columns were not used: ${leftOutText(fit, namer)}.`,
    fit?.visits &&
      `Results over time were used only up to the moment of prediction: ${visitsText(fit.visits)}`,
    fit?.readings.map((reading) => withoutRows(withoutAdvice(namer.text(reading)))),
  );
}

function sampleSizeText({ aim, result, fit, kind }: Study): string {
  const { patients, positivePatients } = result;
  const size = `The analysis had ${countOf(patients, "patient")}, of whom ${count(positivePatients)} had the outcome${kind.tableOne(result).which ?? ""}.`;
  if (aim !== "development" || !fit) return size;
  const { minimum, parameters, rSquared } = fit.sampleSize;
  return sentences(
    size,
    `For ${countOf(parameters, "parameter")} and a Cox-Snell R² of ${rSquared.toPrecision(2)}, the criteria of Riley and others${cite("riley")} call for at least ${countOf(minimum, "patient")}, which the study ${patients < minimum ? "did not reach" : "reached"}.`,
    kind.regression.sizeNote?.(fit, true),
    fit.weights &&
      "That is for a sample with the same unweighted share of outcomes, and does not allow for the loss of precision from weighting.",
    "This was worked out from the data, after they were collected.",
  );
}

function missingText(study: Study): string {
  const { result, namer } = study;
  const missing = result.tableOne.columns.filter(({ gaps }) => gaps > 0).sort((a, b) => b.gaps - a.gaps);
  if (result.features.length === 0) return "";
  const excluded = result.chosen
    ? "No patient was excluded for a missing predictor, except by the condition for inclusion."
    : "No patient was excluded for a missing predictor.";
  if (missing.length === 0)
    return sentences(
      "Among the patients who were analysed, no predictor had a missing value.",
      result.chosen && excluded,
    );
  const [{ name, gaps }] = missing;
  const most = isSmallCount(gaps)
    ? `fewer than ${LEAST_PATIENTS} patients`
    : `${percent(gaps / result.patients)} of patients`;
  return sentences(
    `Values were missing for ${countOf(missing.length, "predictor")} (Table 1), ${missing.length > 1 ? "most often" : "namely"} ${namer.column(name)}, in ${most}.`,
    excluded,
    missingValuesText(study),
  );
}

export function dataMethods(study: Study): Sections {
  const { result, kind, namer } = study;
  return [
    section(
      "Data and participants",
      forAuthor(
        "Give the source of the data and its dates, the setting and centres, who was eligible, and any treatments.",
      ),
      paragraph(participantsText(study)),
    ),
    section(
      "Outcome",
      paragraph(kind.methods(result, namer).outcome),
      forAuthor(
        "Say what the outcome means, how and when it was assessed, by whom, and whether they were blind to the predictors.",
      ),
    ),
    section(
      "Predictors",
      paragraph(predictorsText(study)),
      forAuthor("Say why these predictors were chosen, and how, when and by whom each was measured."),
    ),
    section(
      "Sample size",
      paragraph(sampleSizeText(study)),
      forAuthor("Say how the size of the study was arrived at."),
    ),
    section(
      "Missing data",
      paragraph(missingText(study)),
      result.tableOne.columns.some(({ gaps }) => gaps > 0) && forAuthor("Say why values were missing."),
    ),
  ];
}
