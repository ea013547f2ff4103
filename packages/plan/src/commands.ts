// The options of each command, which are also those of the library's function of that name.

import { z } from "zod";
import { CHANCE, FOLDS, MACHINES, MODEL, modelChoice, SAVING, SELECTORS } from "./model-options.ts";
import { inGroup, names, reworded, share, text, wholeNumber } from "./option.ts";
import { STUDY, TABLE, TRAINING } from "./plan.ts";
import { SIZE } from "./size-options.ts";
import {
  COLUMNS,
  FILE,
  OUTCOME,
  SCORED_COLUMNS,
  SPLIT_COLUMNS,
  VISIT_LAYOUT,
  VISITS,
} from "./table-options.ts";

export const UPDATE_METHODS = ["auto", "intercept", "slope", "refit"] as const;

const option = inGroup("Options");
const RUN = { ...CHANCE, ...MACHINES };
const { model, ...FITTING } = MODEL;

/** For any use of a saved model. */
const NEW_ROWS = { numeric: COLUMNS.numeric, ...VISITS, ...FILE };
const keep = option(names.optional(), "Copy beside each risk", "columns", "copy these columns to the output");
/** Each takes the place of what the model remembers. */
const NEW_OUTCOMES = {
  ...OUTCOME,
  target: reworded(
    OUTCOME.target,
    "the column that holds the outcome (default: as in training)",
    text.optional(),
  ),
  group: COLUMNS.group,
  weights: COLUMNS.weights,
  cluster: COLUMNS.cluster,
  strata: COLUMNS.strata,
  counts: COLUMNS.counts,
  known: COLUMNS.known,
  labels: COLUMNS.labels,
  ...NEW_ROWS,
  ...SCORED_COLUMNS,
};

const site = reworded(
  SPLIT_COLUMNS.site,
  "also score at each hospital or centre, and pool those figures",
  SPLIT_COLUMNS.site,
);

export const COMMAND_OPTIONS = {
  train: { ...TRAINING, ...MACHINES },
  evaluate: {
    ...TABLE,
    models: inGroup("Model")(
      z.array(modelChoice).min(1).default(["auto"]),
      "Models",
      "names",
      "models or spec files, between commas",
      { flag: "model" },
    ),
    ...STUDY,
    ...MACHINES,
  },
  // A forest memorises, and so shows most plainly what a leak adds.
  audit: {
    ...TABLE,
    model: reworded(model, "the model to score", modelChoice.default("random-forest")),
    ...FITTING,
    ...FOLDS,
    ...RUN,
  },
  select: {
    method: option(z.enum(SELECTORS).default("boruta"), "Method", "name", "how to choose"),
    resamples: option(
      wholeNumber(0).default(10),
      "Resamples",
      "count",
      "repeats on four fifths of the patients",
    ),
    set: reworded(
      MODEL.set,
      "change an option of the method or the preparation, such as k=5; repeatable",
      MODEL.set,
    ),
    ...TABLE,
    ...RUN,
  },
  predict: {
    keep,
    horizon: option(
      OUTCOME.horizon,
      "Horizon",
      "times",
      "with follow-up, give the risks by these times (default: as in training)",
    ),
    ...NEW_ROWS,
    jobs: MACHINES.jobs,
  },
  validate: { ...NEW_OUTCOMES, site, threshold: FOLDS.threshold },
  validateRisk: {
    risk: inGroup("With no model")(text, "Risk", "column", "the column of risks, or of scores"),
    ...OUTCOME,
    ...VISIT_LAYOUT,
    ...NEW_OUTCOMES,
    target: OUTCOME.target,
    drop: COLUMNS.drop,
    categorical: COLUMNS.categorical,
    zeroIsMissing: COLUMNS.zeroIsMissing,
    site,
    threshold: FOLDS.threshold,
  },
  update: {
    method: option(
      z.enum(UPDATE_METHODS).default("auto"),
      "Method",
      "name",
      "what may change; auto is the least that the data call for",
    ),
    allowPatientRows: reworded(
      SAVING.allowPatientRows,
      "update a model that stores its training rows",
      SAVING.allowPatientRows,
    ),
    bootstrap: option(
      wholeNumber(20, 1000).optional(),
      "Bootstrap samples",
      "count",
      "repeat the update on so many resamples, such as 200, to measure its optimism",
    ),
    ...NEW_OUTCOMES,
    ...FOLDS,
    ...RUN,
  },
  explain: {
    method: option(
      z.enum(["shap", "sobol", "permutation"]).default("shap"),
      "Method",
      "name",
      "permutation needs the outcome column",
    ),
    horizon: option(
      z.union([text, z.number()]).optional(),
      "Horizon",
      "time",
      "with follow-up, explain the risk by this time (default: the last)",
    ),
    cut: reworded(
      OUTCOME.cut,
      "with levels, explain this class, or this grade and higher (default: as in training)",
      OUTCOME.cut,
    ),
    keep,
    patients: option(
      z.union([wholeNumber(1), z.literal("all")]).default(200),
      "Patients",
      "count",
      "explain this many, drawn at random, or all, as when each one's values are written",
    ),
    background: option(
      wholeNumber(1).default(50),
      "Background",
      "count",
      "rows that stand for a typical patient",
    ),
    samples: option(
      wholeNumber(2).optional(),
      "Samples",
      "count",
      "pairs of orders for SHAP (2), draws for Sobol (4096), or shuffles (5)",
    ),
    ...NEW_ROWS,
    seed: CHANCE.seed,
    jobs: MACHINES.jobs,
  },
  size: SIZE,
  define: {
    risk: option(
      z.string('Give the risk as a formula, such as "logistic(-6.3 + 0.04 * age)"'),
      "Risk",
      "formula",
      'the risk from 0 to 1, such as "logistic(lp)" or "1 - 0.95^exp(lp - 26.2)"',
    ),
    derive: reworded(
      COLUMNS.derive,
      'a step towards it, such as "lp = 2.33 * log(age) + 0.53 * smoker"; repeatable',
      COLUMNS.derive,
    ),
    horizon: option(
      z.union([text, z.number()]).optional(),
      "Risk by this time",
      "time",
      'for a model of follow-up, the time that its risk is for, such as "10 years"',
    ),
    categories: option(
      names.optional(),
      "Values of a category",
      "input=values",
      'all that an input can be, such as "race=white,black,other" or "smoker=no,yes"; repeatable',
      { typed: "repeated" },
    ),
    range: option(
      names.optional(),
      "Range of an input",
      "input=low,high",
      'where the equation holds, such as "age=30,74"; other values get a warning; repeatable',
      { typed: "repeated" },
    ),
    name: option(text.default("published"), "Name", "name", "what reports call the model"),
    target: option(
      text.default("outcome"),
      "Outcome",
      "name",
      "what it is the risk of, and the column in which validate looks for that",
    ),
    followUp: option(
      text.optional(),
      "Follow-up time",
      "column",
      "the column in which validate looks for the follow-up",
    ),
    threshold: option(
      share.optional(),
      "Threshold",
      "risk",
      "the risk from which a patient counts as positive",
    ),
    labels: COLUMNS.labels,
  },
  reproduce: {
    data: option(
      text.optional(),
      "Tables",
      "folder",
      "your copies of the paper's tables, which are recognised by their columns",
    ),
    full: option(
      z.boolean().default(false),
      "Full",
      undefined,
      "use the paper's counts of folds, runs and members, which can take hours",
    ),
    ...RUN,
  },
};
