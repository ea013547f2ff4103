// The methods' account of the fit.

import { kindsIn } from "@islet/core/specs";
import { modelText, plainName } from "@islet/pages";
import type { ModelResult } from "@islet/recipes";
import { type Blocks, forAuthor, list, paragraph, type Sections, section } from "../blocks.ts";
import { sandwichText } from "../sections/equation.ts";
import { signsText } from "../sections/signs.ts";
import { inWords, sentences, withoutAdvice } from "./prose.ts";
import { cite } from "./references.ts";
import { type Step, stepSentences, stepsIn } from "./steps.ts";
import type { Study } from "./study.ts";

/** To follow "A missing measurement was". */
const FILLING: Readonly<Record<string, (step: Step) => string>> = {
  impute: ({ strategy = "median" }) => `replaced by the ${strategy} of the training rows`,
  mice: () =>
    `imputed once from the other predictors, by chained regressions${cite("vanBuuren")} that were fitted on the training rows, without the outcome`,
};

function imputationText({ name, equation }: ModelResult): string | undefined {
  if (!equation?.imputation) return undefined;
  const { imputations, rounds, method, donors, outcomeTerms } = equation.imputation;
  return sentences(
    `For the coefficients of ${plainName(name)}, values were taken to be missing at random, and ${imputations} imputations were made by chained equations${cite("vanBuuren")}, with ${rounds} rounds and ${method} among ${donors} donors.`,
    `The imputation model had the other predictors and ${outcomeTerms}.`,
    `The coefficients were ${equation.intervals ? `pooled by Rubin's rules${cite("rubin")}` : "averaged"}.`,
  );
}

export function missingValuesText({ aim, result, fit }: Study): string {
  if (aim !== "development")
    return "Missing values were filled as the model's file prescribes, without the outcome.";
  const [model, ...others] = result.models;
  const step = stepsIn(model.spec).find(({ kind }) => kind in FILLING);
  const filled = step && FILLING[step.kind](step);
  if (!model.equation?.imputation)
    return sentences(
      filled &&
        `A missing measurement was ${filled}${step.indicators ? ", and an indicator marked that it was missing" : ""}.`,
      others.map(imputationText).find(Boolean),
    );
  return sentences(
    imputationText(model),
    fit?.validation && "The imputations were made anew in each training set.",
    filled &&
      `For a ${fit?.validation ? "held-out or " : ""}new patient, whose outcome is not known, a missing measurement is ${filled}.`,
  );
}

function equationText({ equation }: ModelResult): string {
  if (!equation) return "";
  const { strength, firth, knots, cox, contrasts } = equation;
  return sentences(
    cox &&
      `The regression is a proportional ${cox.subdistribution ? `subdistribution hazards model${cite("fine")}` : `hazards model${cite("cox")}`}.`,
    strength > 0 && `The penalty's strength in the final fit was ${Number(strength.toPrecision(2))}.`,
    firth && `Some predictors separated the outcomes, so the estimates are Firth's${cite("firth")}.`,
    equation.terms.some(({ heldBack }) => heldBack) &&
      "A term whose estimate would have been infinite had a slight ridge penalty.",
    knots.length > 0 && `Knots were placed at quantiles${cite("harrell")}.`,
    contrasts.length > 0 && "A curved effect is reported as the ratio between two values.",
    cox?.proportional && `Proportional hazards were tested by Schoenfeld residuals${cite("grambsch")}.`,
  );
}

function development(study: Study): Blocks {
  const { result, namer } = study;
  const [model] = result.models;
  const { spec, blend, selected, tuned, importance } = model;
  const members = blend?.filter(({ weight }) => weight > 0).map(({ name }) => name) ?? [];
  const isResampled = [...kindsIn(spec)].some(({ role }) => role === "sampler");
  return [
    paragraph(
      `The model was ${modelText(model)}. Its fit had these steps, each of which was learnt from the training rows alone:`,
    ),
    list(stepSentences(study), true),
    paragraph(
      sentences(
        members.length > 0 && `The final blend gave weight to ${inWords(members)}.`,
        equationText(model),
        model.equation && study.kind.regression.methods?.(model.equation),
        model.equation && study.fit && sandwichText(model.equation, study.fit),
        "signs" in result && withoutAdvice(signsText(result, namer)),
        selected &&
          `Selection kept ${selected.length > 0 ? inWords(selected.map(namer.column)) : "no predictor"} in the final fit.`,
        tuned &&
          `Tuning chose ${inWords(Object.entries(tuned).map(([key, value]) => `${key} = ${JSON.stringify(value)}`))}.`,
        isResampled
          ? "The classes were balanced in the training rows only."
          : "No correction was made for class imbalance.",
        "The final model was fitted on all rows.",
        importance && `The importance of each predictor is its mean absolute SHAP value${cite("shap")}.`,
      ),
    ),
    forAuthor("Say why this type of model was chosen, and how many others were tried."),
  ];
}

const UPDATES = {
  intercept: "its intercept",
  slope: "its intercept and slope",
  refit: "its intercept and slope, with a shrunk correction for each predictor",
};

function existing({ result }: Study): Blocks {
  const [{ name, update }] = result.models;
  const isColumn = !update && !("development" in result);
  const isPublished = "development" in result && !result.development && result.published !== undefined;
  return [
    paragraph(
      update
        ? `An existing model was updated to these patients by estimating ${UPDATES[update.method]}${cite("updating")}. The final update was fitted on all rows.`
        : isColumn
          ? `The predictions were taken from the column ${name}${result.models[0].isScore ? ". It holds a score, which a regression on these patients turned into risks, so its calibration was not judged" : ", as they stood"}.`
          : isPublished
            ? `Risks were calculated from the equation of ${name}, as the results give it, with no change to it.`
            : `Risks were calculated by running the saved model, ${plainName(name)}, from its ONNX file, with no change to it.`,
    ),
    forAuthor(
      "Cite the model's source, and say how the setting, eligibility, outcome and predictors differ from those of its development.",
    ),
  ];
}

export function modelMethods(study: Study): Sections {
  return section("The model", study.aim === "development" ? development(study) : existing(study));
}
