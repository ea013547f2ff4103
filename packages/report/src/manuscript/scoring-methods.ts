// The methods' account of how the model was judged.

import { countOf } from "@islet/core/errors";
import { count, plainName, thresholdPercent } from "@islet/pages";
import { VERSION } from "@islet/recipes";
import { forAuthor, paragraph, type Sections, section } from "../blocks.ts";
import { inWords, sentences } from "./prose.ts";
import { cite } from "./references.ts";
import type { Study } from "./study.ts";

/** To follow "by". */
export function designText({ fit }: Study): string {
  if (!fit?.validation) return "";
  const { split, folds, repeats, tested } = fit.validation;
  const designs = {
    kfold: `${folds}-fold cross-validation`,
    holdout: `a random test set of ${count(tested)} rows`,
    site: `internal-external cross-validation, leaving out each of ${folds} sites in turn`,
    time: `temporal validation on the latest ${count(tested)} rows`,
  };
  return designs[split] + (repeats > 1 ? `, repeated ${repeats} times` : "");
}

function splitText(study: Study): string {
  const { fit, namer } = study;
  if (!fit) return "The model was scored on all the patients.";
  if (!fit.validation) return "The model was fitted, and its performance was not estimated.";
  const { groupColumn, sampling, validation } = fit;
  return sentences(
    `Performance was estimated by ${designText(study)}. Every step of the fit was repeated on each training set.`,
    groupColumn !== undefined &&
      `Rows with the same ${namer.column(groupColumn)} were never both trained on and tested.`,
    sampling?.clusterColumn !== undefined &&
      ["kfold", "holdout"].includes(validation.split) &&
      "Each cluster lay whole on one side of a split.",
  );
}

function measuresText({ views, result, fit, kind, namer }: Study): string {
  const [{ isScore, concordance, coxSlope }] = result.models;
  const isOfFolds = (fit?.validation?.folds ?? 1) > 1;
  const isGiven = fit
    ? fit.options.threshold !== undefined
    : views.some(
        ({ threshold, models }) => Math.abs(threshold - (models[0].metrics?.observed.value ?? 0)) > 1e-9,
      );
  return sentences(
    `Discrimination was measured by the area under the ROC curve (AUC)${isOfFolds ? ", found in each test set and averaged" : ""}${concordance ? `, and by the concordance index${cite("harrell")}` : ""}.`,
    !isScore &&
      `Calibration was measured by the ratio of observed to expected outcomes, by the calibration intercept and slope, and by a smoothed calibration curve${cite("vanCalster")}. The integrated calibration index is the mean distance of the risks from that curve${cite("ici")}.`,
    coxSlope &&
      "A calibration slope was also found over all follow-up, by regression on the linear predictor.",
    `Overall accuracy was measured by the Brier score and the log loss, and clinical usefulness by net benefit${cite("vickers")}.`,
    kind.methods(result, namer).scoring,
    `The model's output is a risk. Sensitivity and specificity are given at a threshold of ${inWords(views.map(({ threshold, by }) => thresholdPercent(threshold) + by))}${isGiven ? "" : ", which is the observed risk in these patients"}.`,
    result.sampling
      ? `Intervals are 95% confidence intervals that allow for the sample's design, by linearisation${cite("binder")}.`
      : `Intervals are 95% confidence intervals, from each patient's influence on the estimate${isOfFolds ? ", widened for the overlap of the training sets" : ""}.`,
  );
}

function furtherText({ result: { models }, views, namer }: Study): string {
  const [{ instability, optimism }] = models;
  const { subgroups = [], sites } = views[0].models[0];
  const columns = [...new Set(subgroups.map(({ column }) => namer.column(column)))];
  const tests = {
    fold: `the corrected resampled t-test${cite("nadeau")}`,
    patient: "differences that were paired by patient",
  };
  return sentences(
    Object.entries(tests).map(([by, test]) => {
      const names = views[0].comparisons.flatMap(({ against, pairedBy }) =>
        pairedBy === by ? plainName(against) : [],
      );
      return (
        names.length > 0 && `The model was compared with ${inWords(names)} on the same patients, by ${test}.`
      );
    }),
    columns.length > 0 && `Performance was also found within each value of ${inWords(columns)}.`,
    subgroups.some(({ differences }) => differences) &&
      `Each subgroup's difference from a reference group has an interval that was built from the two groups' own${cite("zou")}.`,
    sites &&
      `Each of the ${sites.count} sites' figures, where it could be estimated, was pooled by random-effects meta-analysis, with restricted maximum likelihood, Hartung-Knapp intervals and a prediction interval for a new site${cite("debray")}.`,
    optimism &&
      `Optimism was estimated by repeating the whole fit on ${countOf(optimism.refits, "bootstrap sample")} of the ${optimism.resampled}${cite("harrell")}. The shrinkage that it implies was not applied.`,
    instability && `The same refits showed the stability of individual risks${cite("instability")}.`,
  );
}

export function scoringMethods(study: Study): Sections {
  const { fit, views } = study;
  return [
    section(
      "Evaluation",
      paragraph(splitText(study)),
      views.length > 0 && [paragraph(measuresText(study)), paragraph(furtherText(study))],
      forAuthor(
        `Say ${views.length > 0 ? "why the threshold suits the decision, and " : ""}what was done to check that the model is fair to each group.`,
      ),
    ),
    section(
      "Software, ethics and involvement",
      paragraph(
        sentences(
          `The analysis was run in Islet ${VERSION}${fit ? `, with the random seed ${fit.seed}` : ""}.`,
          `The TRIPOD+AI checklist${cite("tripod")} is at the end.`,
        ),
      ),
      forAuthor(
        "Name the ethics committee, describe consent, and say how patients and the public were involved.",
      ),
    ),
  ];
}
