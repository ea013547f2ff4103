import { type FittedLearner, numberColumn } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { describeFit } from "@islet/core/fitting";
import { layoutOf, risksAt } from "@islet/core/outcomes";
import type { Card } from "@islet/core/schema";
import { checkOptions, type Update } from "@islet/core/specs";
import { planFolds } from "@islet/evaluation";
import { logistic, logOdds, range } from "@islet/numeric";
import { type Development, fingerprintOf, openModelFile } from "@islet/runtime";
import { type DataSource, readBytes } from "@islet/tables";
import { withSavedSigns } from "../catalogue/signs.ts";
import { LEAST_EVENTS, updated } from "../catalogue/updated.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { summarizeCohort } from "../results/cohort-summary.ts";
import { assembleEvaluation } from "../results/evaluation.ts";
import { bootstrapRefits } from "../results/instability.ts";
import type { FullDevelopment } from "../results/model-file.ts";
import { modelFileOf } from "../results/model-file.ts";
import { outOfFoldRisks } from "../results/out-of-fold.ts";
import { scoreEach } from "./evaluate.ts";
import { BACKWARDS, readNewPatients } from "./new-patients.ts";
import { type Given, WORKFLOW_OPTIONS } from "./options.ts";
import { scoreExisting, scoreGiven } from "./rivals.ts";
import { withRun } from "./run.ts";
import type { Updated } from "./train.ts";

export type UpdateOptions = Given<"update">;

/** A new intercept or slope changes only a card's table of risks. `kept` are the places of the new outputs among the old. */
function cardAfter(
  card: Card | undefined,
  change: Update | undefined,
  kept: readonly number[],
): Card | undefined {
  if (!card || !change || change.method === "refit" || kept.includes(-1)) return undefined;
  const changed = (risks: readonly number[]): number[] =>
    kept.map((old, at) => logistic(change.intercepts[at] + change.slope * logOdds(risks[old])));
  return {
    ...card,
    risks: card.risks.map(changed).map((risks) => risks.map((_, at) => Math.max(...risks.slice(0, at + 1)))),
  };
}

function fallbackNotices(asked: UpdateOptions["method"], change: Update | undefined): string[] {
  return asked !== "auto" && change && change.method !== asked
    ? [
        `These patients are too few for \`method\` ${asked}, which could throw away what the old model knows, so only the ${change.method} was changed. It needs ${LEAST_EVENTS} patients of each outcome, and enough to tell a slope of 1 from one of 0.`,
      ]
    : [];
}

/** Repairs a saved model for new patients, scores that beside the old model, and exports it. It needs none of the development data. */
export async function update(
  file: string | Uint8Array,
  source: DataSource,
  given: UpdateOptions = {},
): Promise<Updated> {
  const options = checkOptions(WORKFLOW_OPTIONS.update, given, "update");
  const model = await openModelFile(file);
  const { chosen, risks, shifts, notices, ...read } = await readNewPatients(model, source, options, {
    onlyCurve: true,
  }).finally(model.close);
  const cohort = withSavedSigns(
    read.cohort,
    (model.metadata.evaluation as FullDevelopment | undefined)?.signs,
  );
  if (model.metadata.storesRows && !options.allowPatientRows)
    throw new InputError("This model holds patients' rows, and so would its update. Add `allowPatientRows`.");
  const summary = { ...summarizeCohort(cohort), findings: [] };
  options.onCohort?.(summary);
  const { outputs, thresholds } = layoutOf(chosen);
  const { rows, columns } = cohort.data.table;
  const old = Array.from(range(risks.length / rows), (time) =>
    numberColumn(` old risk ${time}`, risksAt(risks, rows, time)),
  );
  const data = { ...cohort.data, table: { rows, columns: [...columns, ...old] } };

  const development = model.metadata.evaluation as Development | undefined;
  const spec =
    methodsOf(data).updating?.(options.method, data, development?.model) ??
    updated({ method: options.method });

  return withRun(options, async (run) => {
    const plan = planFolds(data, options, run.context("folds"));
    const scoring = {
      plan,
      threshold: options.threshold ?? thresholds,
    };
    const before = {
      name: "old model",
      summary: "The model before it was updated",
      seconds: 0,
      isGiven: true,
      scored: scoreGiven(data, risks, plan, scoring),
    };
    if (before.scored.metrics.auc.high < 0.5) throw new InputError(BACKWARDS);
    const existing = await scoreExisting(
      cohort,
      plan,
      { ...scoring, readAs: options.readAs },
      run.context("existing scores"),
    );
    const [after] = await scoreEach([spec], data, { ...scoring, fitFinal: true }, run);
    const fitted = after.fitted as FittedLearner;
    const [{ update: change }] = describeFit(fitted);
    const kept = outputs.map(({ horizon }) =>
      layoutOf(model.metadata).outputs.findIndex((old) => old.horizon === horizon),
    );
    const card = cardAfter(development?.card, change, kept);
    const refits = options.bootstrap
      ? await bootstrapRefits(spec, fitted, data, options.bootstrap, run.context("bootstrap"))
      : undefined;
    const runs = [{ ...after, card, optimism: refits?.optimism }, before, ...existing];
    const assembled = await assembleEvaluation(
      { cohort, summary },
      { ...options, threshold: before.scored.views.at(-1)?.threshold },
      plan,
      runs,
      [...notices, ...fallbackNotices(options.method, change), ...(await run.notices())],
    );
    const { equation } = model.metadata.schema;
    // A threshold that was not given is no option: with follow-up, each horizon has its own.
    const evaluation = {
      ...assembled,
      options: { ...assembled.options, threshold: options.threshold },
      // A published equation has no patients to have shifted from.
      shifts: model.metadata.evaluation || !equation ? shifts : undefined,
      published: equation && { name: equation.name, risk: equation.expression },
    };
    const base = await readBytes(file);
    const onnx = modelFileOf(fitted, evaluation, cohort, {
      base,
      visits: model.metadata.schema.visits,
      parent: { fingerprint: await fingerprintOf(base), method: change?.method ?? "intercept" },
    });
    return { onnx, fitted, evaluation, outOfFold: () => outOfFoldRisks(runs, cohort) };
  });
}
