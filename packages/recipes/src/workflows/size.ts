// How many patients a study needs, before any data exist.

import { InputError } from "@islet/core/errors";
import { checkOptions } from "@islet/core/specs";
import {
  anticipatedBinary,
  anticipatedEvent,
  developmentSize,
  rSquaredOfAuc,
  rSquaredOfConcordance,
  validatingBinary,
  validatingEvent,
  validationSize,
} from "@islet/evaluation";
import { type Given, type Settled, WORKFLOW_OPTIONS } from "./options.ts";

export type SizeOptions = Given<"size">;
type Options = Settled<"size">;

export interface Sized {
  readonly purpose: "development" | "validation";
  /** Patients: the most that any criterion needs. */
  readonly minimum: number;
  /** Those of them who are expected to have the outcome during the study. */
  readonly events: number;
  readonly criteria: readonly { readonly aim: string; readonly patients: number }[];
  readonly parameters?: number;
  /** Cox and Snell's, as it was given or as it follows from what was. */
  readonly rSquared?: number;
  readonly assumptions: readonly string[];
}

/** Either type of outcome, as the criteria see it. */
function outcomeOf({ prevalence, rate, meanFollowUp, horizon }: Options) {
  const ofTime = [rate, meanFollowUp, horizon].filter((value) => value !== undefined);
  if (prevalence !== undefined && ofTime.length === 0)
    return {
      anticipated: anticipatedBinary(prevalence),
      validating: validatingBinary(prevalence),
      rSquaredOf: (auc: number) => rSquaredOfAuc(auc, prevalence),
      assumptions: [],
    };
  if (prevalence !== undefined || ofTime.length < 3)
    throw new InputError(
      "Give `prevalence` for a yes-or-no outcome or, for follow-up, all of `rate`, `meanFollowUp` and `horizon`.",
    );
  const [perTime, mean, until] = ofTime;
  if (perTime * mean > 1)
    throw new InputError(
      "`rate` times `meanFollowUp` is over 1, which is more than one event for each patient. Give both in one unit of time, and the rate for one patient, and not for 100 or 1,000.",
    );
  if (until > 5 * mean)
    throw new InputError(
      "Hardly anyone would be followed to a `horizon` of over 5 times `meanFollowUp`. Give both in one unit of time.",
    );
  return {
    anticipated: anticipatedEvent(perTime * mean, mean, until),
    validating: validatingEvent(perTime, mean, until),
    rSquaredOf: (auc: number) => rSquaredOfConcordance(auc, perTime * mean),
    assumptions: ["Events and censoring come at constant rates."],
  };
}

function refuseAny(options: Options, keys: readonly (keyof Options)[], reason: string): void {
  const idle = keys.find((key) => options[key] !== undefined);
  if (idle) throw new InputError(`\`${idle}\` ${reason}.`);
}

function forDevelopment(options: Options): Omit<Sized, "minimum" | "events"> {
  refuseAny(options, ["oeWidth", "slopeWidth", "aucWidth"], "is for validating a model. Add `validation`");
  const { parameters, auc, rSquared: given, nagelkerke, shrinkage = 0.9 } = options;
  const { anticipated, rSquaredOf } = outcomeOf(options);
  if (parameters === undefined)
    throw new InputError(
      "Give the number of candidate terms with `parameters` or, for an existing model, add `validation`.",
    );
  const all = [given, auc && rSquaredOf(auc), nagelkerke && nagelkerke * anticipated.most].filter(
    (value) => value !== undefined,
  );
  if (all.length > 1) throw new InputError("Give only one of `rSquared`, `nagelkerke` and `auc`.");
  const most = Math.min(anticipated.most, shrinkage);
  if (all[0] >= most)
    throw new InputError(
      `A Cox-Snell R² of ${all[0].toPrecision(2)} is impossible here, where the most is ${most.toPrecision(2)}.${given ? " If it is Nagelkerke's, give it with `nagelkerke`." : ""}`,
    );
  const { criteria, rSquared } = developmentSize(parameters, anticipated, all[0], shrinkage);
  const aims = [
    `an expected shrinkage factor of at least ${shrinkage}`,
    "an optimism of at most 0.05 in Nagelkerke's R²",
    "the mean risk to within 0.05",
  ];
  return {
    purpose: "development",
    parameters,
    rSquared,
    criteria: criteria.map((patients, at) => ({ aim: aims[at], patients })),
    assumptions: [
      `The Cox-Snell R² is ${rSquared.toPrecision(3)}${all.length === 0 ? ", which is 15% of the most possible" : auc ? `, as follows from an AUC of ${auc}` : ""}.`,
      "The model is a regression. More flexible ones need more patients.",
    ],
  };
}

function forValidation(options: Options): Omit<Sized, "minimum" | "events"> {
  refuseAny(
    options,
    ["parameters", "rSquared", "nagelkerke", "shrinkage"],
    "is for developing a model. Leave it out, or leave out `validation`",
  );
  const { auc, oeWidth = 0.2, slopeWidth = 0.2, aucWidth = 0.1 } = options;
  const { validating, assumptions } = outcomeOf(options);
  if (auc === undefined) throw new InputError("Give the AUC that the model is expected to have with `auc`.");
  const needed = validationSize(validating, auc, {
    observedExpected: oeWidth,
    calibrationSlope: slopeWidth,
    auc: aucWidth,
  });
  return {
    purpose: "validation",
    criteria: [
      { aim: `observed over expected, in a 95% interval ${oeWidth} wide`, patients: needed.observedExpected },
      {
        aim: `the calibration slope, in a 95% interval ${slopeWidth} wide`,
        patients: needed.calibrationSlope,
      },
      { aim: `the AUC, in a 95% interval ${aucWidth} wide`, patients: needed.auc },
    ],
    assumptions: [
      "The model is well calibrated, and its log odds are normal among those with the outcome and among those without.",
      ...assumptions,
    ],
  };
}

/** Riley's minimum for developing a model or, with `validation`, for validating one. */
export function size(given: SizeOptions): Sized {
  const options = checkOptions(WORKFLOW_OPTIONS.size, given, "size");
  const sized = options.validation ? forValidation(options) : forDevelopment(options);
  const minimum = Math.max(...sized.criteria.map(({ patients }) => patients));
  return { minimum, events: Math.ceil(minimum * outcomeOf(options).anticipated.share), ...sized };
}
