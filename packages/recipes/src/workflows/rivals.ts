// What a model is set beside on request: existing scores, and itself with fewer predictors.

import { type Cohort, isModelFile, predictorsNamed } from "@islet/cohort";
import type { Dataset, FitContext, LearnerSpec, NumberColumn } from "@islet/core";
import { countedSum, pipeline } from "@islet/core";
import { countOf, InputError, listOf, quote } from "@islet/core/errors";
import { lastViewOf, viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import { innerLearner, traitsOf } from "@islet/core/specs";
import { oneHot, standardize } from "@islet/data-prep/steps";
import type { CrossValidation, CrossValidationOptions, Metrics, Plan, ViewOptions } from "@islet/evaluation";
import { crossValidate, patientsIn, scoreFolds, scoreViews } from "@islet/evaluation";
import { indicesWhere, joinArrays, math, range, take } from "@islet/numeric";
import { methodsOf } from "../outcomes/registry.ts";
import type { ModelRun } from "../results/models.ts";
import type { Run } from "./run.ts";
import { type Scale, scaleOf, statedScales } from "./score-scale.ts";

/** Risks that no fit here has made, for all rows at each time, scored on a plan's tested rows. */
export function scoreGiven(
  data: Dataset,
  risks: Float64Array,
  plan: Plan,
  options: ViewOptions,
): CrossValidation {
  const { rows } = data.table;
  const repeats = plan.map((splits) =>
    splits.map(({ test }) => ({
      rows: test,
      risks: joinArrays(
        Array.from(range(risks.length / rows), (time) => take(risksAt(risks, rows, time), test)),
      ),
    })),
  );
  const views = scoreViews(data, repeats, options);
  return { metrics: views[views.length - 1].metrics, views, repeats, seconds: 0 };
}

/** The risks at each position, from a column of them for the only output. */
function asRisks(
  column: NumberColumn,
  scale: Scale,
  data: Dataset,
  present: Int32Array,
  { onNotice }: FitContext,
): Float64Array {
  const view = lastViewOf(data);
  const given = Float64Array.from(column.values, (value) => (scale === "percent" ? value / 100 : value));
  const fold = { rows: present, risks: take(given, present), threshold: 0.5 };
  const isSurvival = !isModelFile(column.name) && scoreFolds(view, [[fold]]).auc.high < 0.5;
  if (isSurvival)
    onNotice(
      `${quote(column.name)} falls as the risk rises, so it is read as the chance of not having the outcome.`,
    );
  return methodsOf(data).risksFromOutput(data, isSurvival ? given.map((chance) => 1 - chance) : given);
}

/** A score that is no probability is calibrated on each split's training rows, or on its tested rows if it has none. */
export async function scoreExisting(
  { data: whole, scores }: Cohort,
  plan: Plan,
  { readAs, ...options }: ViewOptions & { readonly readAs?: readonly string[] },
  context: FitContext,
): Promise<ModelRun[]> {
  const runs: ModelRun[] = [];
  const data = methodsOf(whole).forOneRisk?.(whole) ?? whole;
  const stated = statedScales(scores, readAs);
  for (const [at, column] of scores.entries()) {
    const { name } = column;
    const has = (row: number): boolean =>
      column.type === "number" ? !Number.isNaN(column.values[row]) : column.codes[row] >= 0;
    const present = indicesWhere(data.table.rows, has);
    if (new Set(take(lastViewOf(data).labels, present)).size < 2)
      throw new InputError(`Too few rows have a value of ${quote(name)} to compare with it.`);
    if (present.length < data.table.rows)
      context.onNotice(
        `${countOf(countedSum(data) - patientsIn(data, [present]), data.counts ? "patient" : "row")} had no ${quote(name)}. Its figures, and the paired differences from it, are for the others.`,
      );
    const planForPresent = plan.map((splits) =>
      splits.map(({ train, test }) => ({
        train: (train.length > 0 ? train : test).filter(has),
        test: test.filter(has),
      })),
    );
    const scoreAlone = {
      ...data,
      always: undefined,
      directions: undefined,
      table: { rows: data.table.rows, columns: [column] },
    };
    const scale = scaleOf(column, data, stated[at]);
    const risks = scale !== "score" && asRisks(column as NumberColumn, scale, scoreAlone, present, context);
    const calibrator = pipeline([oneHot(), standardize()], {
      kind: methodsOf(data).regression,
      strength: 0.01,
    });
    if (!risks)
      context.onNotice(
        `${quote(name)} is read as a score, and not as a risk, so it has no calibration to judge. It was turned into risks ${plan[0][0].train.length > 0 ? "inside each fold" : "on these patients"}.${viewsOf(data).length > 1 ? " A column of risks needs a single `horizon`." : ""}`,
      );
    const scored = risks
      ? scoreGiven(scoreAlone, risks, planForPresent, options)
      : await crossValidate(calibrator, scoreAlone, { ...options, plan: planForPresent }, context);
    const isNamedAlone =
      scores.filter(({ equationName }) => equationName === column.equationName).length === 1;
    runs.push({
      name: (isNamedAlone && column.equationName) || name,
      summary: isModelFile(name) ? "A saved model" : risks ? "An existing risk" : "An existing score",
      seconds: scored.seconds,
      scored,
      isGiven: true,
      isScore: !risks || undefined,
    });
  }
  return runs;
}

/** The same model on some of the predictors alone. */
export async function scoreBaseline(
  spec: LearnerSpec,
  data: Dataset,
  names: readonly string[],
  options: CrossValidationOptions,
  context: FitContext,
): Promise<ModelRun> {
  const kept = predictorsNamed(names, data.table, "`baseline`");
  const table = { ...data.table, columns: data.table.columns.filter(({ source }) => kept.includes(source)) };
  const scored = await crossValidate(spec, { ...data, table }, options, context);
  return {
    name: "baseline",
    summary: `The same model on ${listOf(kept, Infinity)} alone`,
    seconds: scored.seconds,
    scored,
  };
}

export interface SizeScore extends Pick<Metrics, "auc" | "logLoss"> {
  /** The most that the model was allowed. */
  readonly predictors: number;
}

/** Past this, only some sizes are tried. */
const FEW_PREDICTORS = 8;

/** The leak-free score with fewer predictors than `most`, and with a few more. `withMost` is that with `most`. */
export async function scoreSizes(
  specOf: (size: number) => LearnerSpec,
  most: number,
  withMost: Metrics,
  data: Dataset,
  options: CrossValidationOptions,
  run: Run,
): Promise<SizeScore[]> {
  const available = Math.min(
    new Set(data.table.columns.map(({ source }) => source)).size,
    traitsOf(innerLearner(specOf(most))).mostPredictors ?? Infinity,
  );
  const below = Array.from(range(FEW_PREDICTORS), (at) =>
    most <= FEW_PREDICTORS ? at + 1 : Math.round(math.pow(most, at / FEW_PREDICTORS)),
  ).filter((size) => size < most);
  const sizes = [
    ...new Set(
      [...below, most, most + 1, most + 2].map((size) =>
        Math.min(available, Math.max(size, data.always?.length ?? 1)),
      ),
    ),
  ];
  const scores: SizeScore[] = [];
  for (const predictors of sizes) {
    const context = run.context(countOf(predictors, "predictor"));
    const isScored = predictors === Math.min(most, available);
    const { auc, logLoss } = isScored
      ? withMost
      : (await crossValidate(specOf(predictors), data, options, context)).metrics;
    scores.push({ predictors, auc, logLoss });
  }
  return scores;
}
