// The part of a plan that says what is fitted, and how it is scored.
import { z } from "zod";
import { inGroup, names, oneOrMore, share, text, wholeNumber } from "./option.ts";

export const EFFORTS = ["fast", "normal", "best"] as const;
export const SEARCH_METHODS = ["grid", "genetic", "swarm"] as const;
export const SPLITS = ["kfold", "holdout", "site", "time"] as const;
export const SELECTORS = [
  "anova",
  "fisher",
  "variance",
  "point-biserial",
  "mutual-information",
  "forward",
  "adaptdiab",
  "boruta",
  "genetic",
] as const;

/** A model's name, or a spec, which its kind's own schema checks. */
export const modelChoice = z.union([text, z.looseObject({ kind: text })]);

const model = inGroup("Model");
export const MODEL = {
  model: model(modelChoice.default("auto"), "Model", "name|spec.json", 'one of "islet models", or a spec'),
  set: model(
    z.record(text, z.unknown()).default({}),
    "Settings",
    "key=value",
    'change an option; repeatable. "islet models NAME" lists them',
    { typed: "settings" },
  ),
  effort: model(z.enum(EFFORTS).optional(), "Effort", "level", "how much work auto does (default: normal)"),
  maxFeatures: model(
    wholeNumber(1).optional(),
    "At most so many predictors",
    "count",
    "use at most so many predictors, chosen inside every fit",
  ),
  select: model(
    z.enum(SELECTORS).optional(),
    "Feature selection",
    "method",
    "select features inside every fit",
  ),
};
export const TERMS = {
  spline: model(
    oneOrMore(text).optional(),
    "Splines",
    "column[=knots]",
    "give these measurements a restricted cubic spline",
  ),
  interaction: model(
    oneOrMore(text).optional(),
    "Interactions",
    "a:b",
    "add the products of these pairs of predictors",
  ),
  reference: model(
    z.union([oneOrMore(text), z.record(text, z.union([text, z.number()]))]).optional(),
    "Reference levels",
    "column=level",
    "the level that a category's others are measured against; repeatable",
    { typed: "repeated" },
  ),
  contrast: model(
    oneOrMore(text).optional(),
    "Contrasts",
    "column=from:to",
    "give the ratio between two values of a measurement (default, for a spline: its quartiles)",
  ),
  increasing: model(
    names.optional(),
    "May only raise the risk",
    "columns",
    "the risk may only rise, or stay level, as these predictors rise",
  ),
  decreasing: model(
    names.optional(),
    "May only lower the risk",
    "columns",
    "the risk may only fall, or stay level, as these predictors rise",
  ),
  imputations: model(
    wholeNumber(0, 1000).optional(),
    "Multiple imputation",
    "count",
    "pool a regression's coefficients over so many imputations; 0 fills once (default: 20 with no penalty)",
  ),
  tune: model(
    z.enum(SEARCH_METHODS).optional(),
    "Tuning",
    "method",
    "search the model's options inside every fit",
  ),
};
export const SAVING = {
  bootstrap: model(
    wholeNumber(20, 1000).optional(),
    "Bootstrap samples",
    "count",
    "refit on so many resamples, such as 200, to measure optimism and give each risk an interval",
  ),
  allowPatientRows: model(
    z.boolean().default(false),
    "Allow patients' rows in the model",
    undefined,
    "save a model that stores its training rows: knn, svm, pnn or an oracle",
  ),
};

const evaluation = inGroup("Evaluation");
export const FOLDS = {
  folds: evaluation(wholeNumber(2).default(10), "Folds", "count", "folds of cross-validation"),
  repeats: evaluation(wholeNumber(1).default(1), "Repeats", "count", "times to repeat it with new folds"),
  threshold: evaluation(
    share.optional(),
    "Threshold",
    "risk",
    "the risk that counts as a positive call (default: a saved model's own, or the training prevalence)",
  ),
};
export const SPLIT = {
  split: evaluation(
    z.enum(SPLITS).optional(),
    "Split",
    "kind",
    "how rows are held out (default: by site or time if that column is named, and otherwise kfold)",
  ),
  testShare: evaluation(share.default(0.2), "Share tested", "share", "the share tested by holdout and time"),
  baseline: evaluation(
    names.min(1).optional(),
    "Baseline predictors",
    "columns",
    "also fit the model on these predictors alone, to see what the others add",
  ),
};
export const SCORING = {
  evaluate: evaluation(
    z.boolean().default(true),
    "Score the model",
    undefined,
    "score the model as well as fitting it, which is the default",
    { off: "only fit" },
  ),
};

const running = inGroup("Running");
export const CHANCE = {
  seed: running(wholeNumber(0).default(1), "Seed", "number", "the seed of all randomness"),
  backend: running(
    z.enum(["auto", "wasm", "onnx", "tfjs"]).default("auto"),
    "Back end",
    "name",
    "what trains networks; auto is the faster of wasm and onnx",
  ),
};
/** These never change a result, and so are in no plan. */
export const MACHINES = {
  jobs: running(
    wholeNumber(1, 1024).optional(),
    "Processes",
    "count",
    "processes to use; it never changes a result (default: one for each core)",
  ),
  queue: running(
    text.optional(),
    "Queue",
    "url",
    'run the fits on the machines where "islet worker" listens to this Redis',
  ),
};
