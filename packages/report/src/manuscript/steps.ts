// The steps of a fit, in sentences. They are read off the spec that was run, so they can name no step that was not.

import { countOf } from "@islet/core/errors";
import { kindsIn } from "@islet/core/specs";
import { inWords } from "./prose.ts";
import type { Study } from "./study.ts";

export interface Step {
  readonly kind: string;
  readonly [option: string]: unknown;
}

const isStep = (value: unknown): value is Step =>
  typeof value === "object" && value !== null && "kind" in value;

/** Each step and learner, in the order in which they are written. A pipeline only holds others. */
export function stepsIn(value: unknown): Step[] {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(stepsIn);
  return isStep(value) && !("steps" in value && "learner" in value) ? [value, ...inner] : inner;
}

/** A kind's own line, with the settings that are plain values. */
function summaryText({ kind, ...options }: Step): string {
  const [known] = kindsIn({ kind }, () => false);
  const settings = Object.entries(options)
    .filter(
      ([, value]) =>
        [value].flat(2).every((item) => typeof item !== "object" && item !== undefined) &&
        String(value) !== "",
    )
    .map(
      ([key, value]) =>
        `${key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}: ${[value].flat(2).join(", ")}`,
    );
  return `${known?.definition.summary ?? kind}${settings.length > 0 ? ` (${settings.join("; ")})` : ""}.`;
}

const namesIn = (value: unknown, { namer }: Study): string[] =>
  [value].flat().map((name) => namer.column(String(name)));

function penaltyText({ penalty, strength }: Step): string {
  if (penalty === "none") return "with no penalty";
  return `with ${penalty === "ridge" || penalty === "lasso" ? `a ${penalty}` : "an elastic-net"} penalty${strength === "auto" ? ", whose strength was chosen from the training rows" : ""}`;
}

/** An empty text is for a step that had nothing to do, or that another section describes. */
const WORDING: Readonly<Record<string, (step: Step, study: Study) => string>> = {
  "one-hot": ({ leastRows }, { fit }) =>
    fit?.categorical.length
      ? `Each category became an indicator, and any with fewer than ${leastRows} rows were pooled.`
      : "",
  impute: (_, { fit }) =>
    fit?.gaps.length && !fit.models[0].equation?.imputation
      ? "Missing values were filled, as described above."
      : "",
  "multiply-imputed": (_, { result }) =>
    result.models[0].equation?.imputation ? "The steps below were repeated in each imputed table." : "",
  "by-level": ({ useOrder }, { result }) =>
    useOrder && result.outcome.levels?.ordered
      ? "The steps below were repeated for each grade, to give the chance of a higher one among patients who reached it (a continuation-ratio model)."
      : "The steps below were repeated for each class against the rest, and the risks were scaled to add up to 1.",
  "drop-constant": () => "",
  standardize: () => "Measurements were scaled to a mean of 0 and a standard deviation of 1.",
  forward: ({ k }) => `Forward selection kept at most ${countOf(Number(k), "predictor")}.`,
  interactions: ({ pairs }, study) =>
    `Products were added for ${inWords([pairs].flat().map((pair) => namesIn(pair, study).join(" × ")))}.`,
  splines({ knots, columns }, study) {
    // Knots that fall on one value count once.
    const placed = study.result.models[0].equation?.knots.find(({ column }) => column === String(columns));
    return `${columns ? `The effect of ${inWords(namesIn(columns, study))}` : "Each measurement's effect"} was a restricted cubic spline with ${placed?.values.length ?? `up to ${knots}`} knots.`;
  },
  calibrated: ({ method }) =>
    `The risks from the steps below were recalibrated by ${method === "platt" ? "logistic" : method} regression, on inner folds.`,
  logistic: (step) => `Logistic regression was fitted ${penaltyText(step)}.`,
  cox: (step, { result }) =>
    `Cox regression was fitted${result.followUp?.competing ? " for each cause," : ""} ${penaltyText(step)}.`,
  "fine-gray": (step) => `Fine and Gray's regression was fitted ${penaltyText(step)}.`,
  ordinal: (step) => `Ordinal logistic regression with proportional odds was fitted ${penaltyText(step)}.`,
  multinomial: (step) => `Multinomial logistic regression was fitted ${penaltyText(step)}.`,
  auto: () =>
    "Several regression and tree models were fitted, and were blended with weights that were learnt on inner folds.",
};

export function stepSentences(study: Study): string[] {
  return stepsIn(study.result.models[0].spec).map(
    (step) => WORDING[step.kind]?.(step, study) ?? summaryText(step),
  );
}
