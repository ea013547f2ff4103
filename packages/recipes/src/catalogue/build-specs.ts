import { InputError, type LearnerSpec, pipeline } from "@islet/core";
import { quote } from "@islet/core/errors";
import { overSeries } from "@islet/core/fitting";
import {
  checkOptions,
  checkSpec,
  innerLearner,
  kindNamed,
  kindsIn,
  optionNames,
  traitsOf,
  withOption,
} from "@islet/core/specs";
import { histories } from "@islet/data-prep/steps";
import { forward } from "@islet/feature-selection";
import type { Plan } from "@islet/plan";
import { defaultSpace, tuned } from "@islet/tuning";
import { methodsFor, type OutcomeOptions } from "../outcomes/registry.ts";
import { unpenalised, withImputation } from "./imputation.ts";
import { modelNamed, preparationFor } from "./models.ts";
import { preparationOptions, preparedBy } from "./preparation.ts";
import { SEQUENCE_MODELS } from "./sequence-models.ts";
import type { Terms } from "./terms.ts";

/** A model's name, or a spec. A spec with no pipeline round its learner gets the usual preparation. */
export type ModelChoice = string | LearnerSpec;

/** Options by name, such as `epochs`, or by kind and name, such as `smote.neighbours`. */
export type Settings = Readonly<Record<string, unknown>>;

export interface Additions extends OutcomeOptions {
  /** The same as the setting of that name. */
  readonly effort?: string;
  /** Selects features inside every fit. */
  readonly select?: Plan["select"];
  /** The most predictors, which forward selection chooses inside every fit. */
  readonly maxFeatures?: number;
  readonly terms?: Terms;
  /** Pools a regression over so many imputations. By default, one with no penalty is pooled; 0 turns that off. */
  readonly imputations?: number;
  /** The column of the visits' times, if patients have histories. */
  readonly visitTime?: string;
  /** Searches the model's default space, less any option that a setting fixes. */
  readonly tune?: Plan["tune"];
}

function hasOwnPipeline(spec: LearnerSpec): boolean {
  return (
    traitsOf(spec).prepares || (innerLearner(spec) !== spec && hasOwnPipeline(spec.learner as LearnerSpec))
  );
}

function isPreparation(key: string): boolean {
  return Object.hasOwn(preparationOptions.shape, key);
}

function learnerOf(choice: ModelChoice): LearnerSpec {
  return checkSpec(typeof choice === "string" ? modelNamed(choice) : choice, "learner");
}

/** The tuner goes round the preparation, so that its inner folds repeat that too. */
function withTuning(spec: LearnerSpec, settings: Settings, method: Additions["tune"]): LearnerSpec {
  if (!method) return spec;
  const isFree = (key: string): boolean =>
    !Object.hasOwn(settings, key) && !Object.hasOwn(settings, key.split(".")[1]);
  return tuned({
    learner: spec,
    method,
    space: Object.fromEntries(Object.entries(defaultSpace(spec)).filter(([key]) => isFree(key))),
  });
}

/** A member of an ensemble that arranges its own series does not do so for the others. */
const handlesSeries = (spec: LearnerSpec, how: "summarises" | "arranges"): boolean =>
  [...kindsIn(spec)].some(
    ({ definition: { series, kind }, role }) =>
      series === how && (how === "summarises" || role === "transform" || kind === nameOf(spec)),
  );

/** Whether a model reads the steps of each series. */
export function readsSteps(choice: ModelChoice): boolean {
  return SEQUENCE_MODELS.has(nameOf(choice)) || handlesSeries(learnerOf(choice), "arranges");
}

function withHistories(spec: LearnerSpec): LearnerSpec {
  if (handlesSeries(spec, "arranges")) return spec;
  return pipeline([histories({ form: readsSteps(spec) ? "steps" : "summaries" })], spec);
}

/** The whole spec of each model. Every setting must apply to at least one of them. */
export function buildSpecs(
  choices: readonly ModelChoice[],
  given: Settings = {},
  { tune, select, effort, maxFeatures, terms, visitTime, imputations, ...outcome }: Additions = {},
): LearnerSpec[] {
  const settings: Settings = effort ? { ...given, effort } : given;
  const methods = methodsFor(outcome);
  const keys = Object.keys(settings);
  const unused = new Set(keys);
  const withSettings = (spec: LearnerSpec, some: readonly string[]): LearnerSpec =>
    some.reduce((before, key) => {
      const after = withOption(before, key, settings[key]);
      if (after !== before) unused.delete(key);
      return checkSpec(after, "learner");
    }, spec);

  const limit = maxFeatures === undefined ? undefined : forward({ k: maxFeatures });
  const selector = select && checkSpec(select, "transform");
  const isSelectors = (key: string): boolean => selector !== undefined && optionNames(selector).includes(key);

  function withPreparation(learner: LearnerSpec): LearnerSpec {
    const { kind } = innerLearner(learner);
    const changes = keys.filter(isPreparation).map((key) => [key, settings[key]] as const);
    for (const [key] of changes) unused.delete(key);
    const preparation = checkOptions(
      preparationOptions,
      { ...preparationFor(kind), ...Object.fromEntries(changes) },
      kind,
    );
    // A plain name reaches the selector only if the model has no use for it.
    const ofSelector = keys.filter((key) => isSelectors(key) && withOption(learner, key, null) === learner);
    for (const key of ofSelector) unused.delete(key);
    const step =
      selector &&
      checkSpec(
        { ...selector, ...Object.fromEntries(ofSelector.map((key) => [key, settings[key]])) },
        "transform",
      );
    return methods.prepare(learner, preparedBy(preparation, { limit, selector: step, terms }));
  }

  const learners = choices.map((choice) =>
    learnerOf(
      visitTime !== undefined && typeof choice === "string"
        ? { kind: modelNamed(choice), ...SEQUENCE_MODELS.get(modelNamed(choice)) }
        : choice,
    ),
  );
  if (select && learners.some(hasOwnPipeline)) {
    throw new InputError(
      learners.some((learner) => traitsOf(learner).mostPredictors)
        ? "A points score chooses its own predictors. Leave out `select`."
        : `That spec has its own pipeline, so add "${select}" to its steps in place of \`select\`.`,
    );
  }
  const limited = (spec: LearnerSpec): LearnerSpec =>
    !limit
      ? spec
      : traitsOf(spec).mostPredictors
        ? checkSpec({ ...spec, maxFeatures }, "learner")
        : pipeline([limit], spec);
  const specs = learners.map((learner, at) => {
    const set = withSettings(
      imputations && !hasOwnPipeline(learner) ? unpenalised(learner, choices[at], settings) : learner,
      keys.filter((key) => !isPreparation(key) && !key.includes(".")),
    );
    const prepared = hasOwnPipeline(set) ? limited(set) : withPreparation(set);
    const complete = withImputation(prepared, {
      imputations,
      settings,
      isOwn: hasOwnPipeline(set),
      isTuned: tune !== undefined,
    });
    const whole = withTuning(visitTime === undefined ? complete : withHistories(complete), settings, tune);
    const reduced = methods.reduce(whole);
    const isWhole = visitTime === undefined || handlesSeries(reduced, "summarises");
    return withSettings(
      isWhole ? reduced : overSeries({ learner: reduced }),
      keys.filter((key) => key.includes(".")),
    );
  });

  const [unknown] = unused;
  if (unknown === undefined) return specs;
  const shared = learners.every(hasOwnPipeline) ? [] : Object.keys(preparationOptions.shape);
  const known = new Set([
    ...learners.map(innerLearner).flatMap(optionNames),
    ...(selector ? optionNames(selector) : []),
    ...shared,
  ]);
  throw new InputError(
    `No chosen model has the option ${quote(unknown)}. Choose from: ${[...known].join(", ")}.`,
  );
}

/** What a model is called in results. */
export function nameOf(choice: ModelChoice): string {
  return innerLearner(learnerOf(choice)).kind;
}

/** What kind of model a spec is, in a line. */
export function summaryOf(spec: LearnerSpec): string {
  return kindNamed(innerLearner(spec).kind, "learner").definition.summary;
}

/** The plain regression for this outcome, which every model is set beside. */
export function regressionFor(
  { followUp, ordered, classes, visitTime, imputations }: Additions,
  terms?: Terms,
): LearnerSpec {
  const outcome = { followUp, ordered, classes };
  return buildSpecs([methodsFor(outcome).regression], {}, { ...outcome, visitTime, terms, imputations })[0];
}
