// Repairs a saved model for new patients. Its table has that model's fields, and then its risk at each time.

import type { Column, Dataset, FitContext, FittedTransform, NumberColumn, Table } from "@islet/core";
import {
  applyTransform,
  countedSum,
  defineLearner,
  fitLearner,
  linearGraph,
  numberColumn,
  numbersOf,
  possibleFolds,
  rowPerPatient,
  takeRows,
} from "@islet/core";
import type { LinearPart } from "@islet/core/fitting";
import {
  columnOf,
  formAfterAll,
  formOf,
  lastViewOf,
  logOddsGraph,
  rawForm,
  runSteps,
  transformGraph,
  viewsOf,
} from "@islet/core/fitting";
import type { Update } from "@islet/core/specs";
import { add, cast, concat, maximum, mul, sigmoid } from "@islet/core/tensor";
import { dropConstant, impute, oneHot, standardize } from "@islet/data-prep/steps";
import { calibrationSlope, intervalVariance, unitsOf } from "@islet/evaluation";
import { logistic as logisticRegression } from "@islet/learners";
import type { LinearModel } from "@islet/numeric";
import {
  interceptBeside,
  joinArrays,
  linearScores,
  logistic,
  logOddsWithin,
  rowLogLoss,
  sumOf,
  take,
  Z_95,
} from "@islet/numeric";
import { UPDATE_METHODS } from "@islet/plan";
import { z } from "zod";

/** The change to every patient's log odds, beside the intercepts. */
interface Change extends Omit<Update, "intercepts"> {
  /** A refit's own terms. */
  readonly refit?: { readonly transforms: readonly FittedTransform[]; readonly linear: LinearModel };
}

interface UpdatedState extends Change {
  /** One for each time, and the positions of the horizons among those. */
  readonly intercepts: readonly number[];
  readonly shown: readonly number[];
}

const UNCHANGED: Change = { method: "intercept", slope: 1 };

/** A forest can give a risk of 0. */
const FLOOR = 1e-6;
const logitsOf = (column: Column): Float32Array =>
  (column as NumberColumn).values.map((risk) => logOddsWithin(risk, FLOOR));

/** The part of a refit that does not depend on time. */
function shiftsOf({ refit }: Change, table: Table, times: number): Float64Array {
  if (!refit) return new Float64Array(table.rows);
  const fields: Table = { ...table, columns: table.columns.slice(0, -times) };
  const prepared = refit.transforms.reduce((before, step) => applyTransform(step, before), fields);
  return linearScores(refit.linear, numbersOf(prepared), table.rows);
}

/**
 * The old log odds are nearly a sum of the predictors. With a weaker ridge than this, a wild slope and wild corrections
 * could cancel on these patients, and on no others. It is a normal prior of 0.3 on a correction for one standard deviation.
 */
const LEAST_STRENGTH = 10;

async function linearFit(
  data: Dataset,
  strength: number | "auto",
  context: FitContext,
): Promise<LinearPart | undefined> {
  const fitted = await fitLearner(logisticRegression({ strength }), data, context);
  const linear = formOf(fitted, rawForm(data.table))?.linear;
  return linear && linear.strength < LEAST_STRENGTH ? linearFit(data, LEAST_STRENGTH, context) : linear;
}

/** `view` has the fields, and then the risk at the last horizon. */
async function changeBy(method: Update["method"], view: Dataset, context: FitContext): Promise<Change> {
  if (method === "intercept") return UNCHANGED;
  const { rows, columns } = view.table;
  const old = numberColumn(" old log odds", logitsOf(columns[columns.length - 1]));
  const steps = [oneHot(), impute(), dropConstant(), standardize()];
  const fields = { rows, columns: method === "refit" ? columns.slice(0, -1) : [] };
  const { transforms, data } = await runSteps(steps, { ...view, table: fields }, context);
  // The old log odds are not penalised, so the other terms are shrunk toward the old model.
  const table = { rows, columns: [...data.table.columns, old] };
  const fit = await linearFit(
    { ...data, table, always: [old.source] },
    method === "slope" ? LEAST_STRENGTH : "auto",
    context,
  );
  if (!fit) return UNCHANGED;
  const slope = Math.max(0, fit.coefficients[fit.coefficients.length - 1]);
  if (method === "slope" || data.table.columns.length === 0) return { method: "slope", slope };
  // A slope may not be negative, and corrections that were fitted beside such a one mean nothing without it.
  const { coefficients } = slope > 0 ? fit : ((await linearFit(data, "auto", context)) as LinearPart);
  const linear = { intercept: 0, coefficients: coefficients.slice(0, data.table.columns.length) };
  const form = formAfterAll(transforms, rawForm(fields));
  const corrections = form?.terms.map(({ name, expression, centre, spread }, at) => ({
    name,
    column: columnOf(expression),
    coefficient: coefficients[at] / spread,
    centre,
    fill: expression.type === "filled" ? (expression.value ?? undefined) : undefined,
  }));
  return { method, slope, corrections, refit: { transforms, linear } };
}

/** Before any intercept. */
function logOddsAfter(change: Change, table: Table, times: number): Float64Array[] {
  const shifts = shiftsOf(change, table, times);
  return table.columns
    .slice(-times)
    .map(logitsOf)
    .map((logits) => shifts.map((shift, row) => shift + change.slope * logits[row]));
}

const ONE_SIDED = 1.645;

/** Whether a refit beats a new slope on inner folds, by more than chance. */
async function refitPays(view: Dataset, context: FitContext): Promise<boolean> {
  const gains = new Float64Array(view.table.rows);
  for (const { train, test } of possibleFolds(view, 5, context.seed)) {
    const [training, heldOut] = [train, test].map((rows) => takeRows(view, rows));
    for (const [sign, method] of [
      [1, "slope"],
      [-1, "refit"],
    ] as const) {
      const change = await changeBy(method, training, context);
      const intercept = interceptBeside(training, logOddsAfter(change, training.table, 1)[0]);
      for (const [at, score] of logOddsAfter(change, heldOut.table, 1)[0].entries())
        gains[test[at]] +=
          sign * heldOut.weights[at] * rowLogLoss(heldOut.labels[at], logistic(intercept + score));
    }
  }
  const mean = sumOf(gains) / countedSum(view);
  const variance = intervalVariance(
    gains.map((gain, row) => gain - mean * (view.counts?.[row] ?? 1)),
    unitsOf(view),
  );
  return sumOf(gains) > ONE_SIDED * Math.sqrt(variance);
}

/** With fewer patients of either outcome, a new slope is mostly noise, and its interval cannot be trusted to say so. */
export const LEAST_EVENTS = 25;

/** The method that was asked for if the data can bear it. For auto, the least change that they call for, as in Vergouwe and others' (2017) closed test. */
async function methodFor(
  asked: (typeof UPDATE_METHODS)[number],
  view: Dataset,
  context: FitContext,
): Promise<Update["method"]> {
  const rows = rowPerPatient(view).filter((row) => view.weights[row] > 0);
  const known = { labels: take(view.labels, rows), counts: view.counts && take(view.counts, rows) };
  const events = countedSum(known, known.labels);
  if (asked === "intercept" || Math.min(events, countedSum(known) - events) < LEAST_EVENTS)
    return "intercept";
  const { value, influences } = calibrationSlope(
    view,
    new Float64Array(numbersOf(view.table).at(-1) as Float32Array),
  );
  const margin = Z_95 * Math.sqrt(intervalVariance(influences, unitsOf(view)));
  const isOff = Math.abs(value - 1) > margin;
  // A slope that could be 1 and could be 0 says nothing, and might throw the old model away.
  if (asked !== "auto" && (isOff || value > margin)) return asked;
  if (asked !== "slope" && (await refitPays(view, context))) return "refit";
  return isOff ? "slope" : "intercept";
}

export const updated = defineLearner({
  kind: "updated",
  module: import.meta.url,
  summary: "A saved model, repaired for these patients",
  options: z.object({
    method: z
      .enum(UPDATE_METHODS)
      .default("auto")
      .describe("What may change; auto takes the least that the data call for"),
  }),
  takes: "anything",
  outcomes: ["binary", "event"],
  splitsRows: true,
  seconds: ({ method }, { rows, columns }) => rows * columns * (method === "auto" ? 2e-6 : 3e-7),

  async fit({ method }, data, context): Promise<UpdatedState> {
    const views = viewsOf(data);
    const times = views[views.length - 1].position + 1;
    const last = lastViewOf(data);
    const view = {
      ...last,
      table: { ...data.table, columns: data.table.columns.toSpliced(-times, times - 1) },
    };
    const change = await changeBy(await methodFor(method, view, context), view, context);
    const scores = logOddsAfter(change, data.table, times);
    const atHorizons = views.map((output) => interceptBeside(output, scores[output.position]));
    const intercepts = scores.map(
      (_, time) =>
        atHorizons.find((intercept, at) => views[at].position >= time && Number.isFinite(intercept)) ?? 0,
    );
    return { ...change, intercepts, shown: views.map(({ position }) => position) };
  },

  children: ({ refit }) => refit?.transforms ?? [],
  describe: ({ method, slope, corrections, intercepts, shown }) => ({
    update: { method, slope, corrections, intercepts: shown.map((time) => intercepts[time]) },
  }),

  predict(state, table) {
    const risks = joinArrays(
      logOddsAfter(state, table, state.intercepts.length).map((scores, time) =>
        scores.map((score) => logistic(score + state.intercepts[time])),
      ),
    );
    for (let at = table.rows; at < risks.length; at++)
      risks[at] = Math.max(risks[at], risks[at - table.rows]);
    return risks;
  },

  toGraph({ slope, intercepts, refit }, { columns, zeros }) {
    const prepared = refit?.transforms.reduce(
      (before, step) => transformGraph(step, before),
      columns.slice(0, -intercepts.length),
    );
    const shift = refit && prepared ? linearGraph(refit.linear, { columns: prepared, zeros }) : 0;
    const scores = columns
      .slice(-intercepts.length)
      .map((risk, time) =>
        add(add(mul(logOddsGraph(cast(risk, "float64"), FLOOR), slope), intercepts[time]), shift),
      );
    const rising = scores.map((_, time) => scores.slice(0, time + 1).reduce((a, b) => maximum(a, b)));
    return sigmoid(concat(rising, 1));
  },
});
