import type { FittedLearner } from "@islet/core";
import { numberColumn } from "@islet/core";
import { InputError } from "@islet/core/errors";
import { describeFit, risksAt } from "@islet/core/fitting";
import type { Card } from "@islet/core/schema";
import type { Update } from "@islet/core/specs";
import { checkOptions } from "@islet/core/specs";
import { planFolds } from "@islet/evaluation";
import { logistic, logOdds, range } from "@islet/numeric";
import type { Development } from "@islet/runtime";
import { fingerprintOf, openModelFile } from "@islet/runtime";
import type { DataSource } from "@islet/tables";
import { readBytes } from "@islet/tables";
import { z } from "zod";
import { UPDATE_METHODS, updated } from "../catalogue/updated.ts";
import { summarizeCohort } from "../results/cohort-summary.ts";
import { assembleEvaluation } from "../results/evaluation.ts";
import { modelFileOf } from "../results/model-file.ts";
import { outOfFoldRisks } from "../results/out-of-fold.ts";
import { scoreEach } from "./evaluate.ts";
import { newPatientOptions, readNewPatients } from "./new-patients.ts";
import { scoreExisting, scoreGiven } from "./rivals.ts";
import { runOptions, withRun } from "./run.ts";
import { cohortOptions, studyOptions } from "./study.ts";
import type { Trained } from "./train.ts";

const { folds, repeats, threshold } = studyOptions.shape;

const updateOptions = newPatientOptions.extend({
  ...runOptions.shape,
  folds,
  repeats,
  threshold,
  method: z.enum(UPDATE_METHODS).default("auto"),
  /** Needed if the old model stores its training rows, since the new one holds it. */
  allowPatientRows: z.boolean().default(false),
  onCohort: cohortOptions.shape.onCohort,
});
export type UpdateOptions = z.input<typeof updateOptions>;

/** A new intercept or slope changes only a card's table of risks. */
function cardAfter(card: Card | undefined, change: Update | undefined): Card | undefined {
  if (!card || !change || change.method === "refit") return undefined;
  const changed = (risks: readonly number[]): number[] =>
    risks.map((risk, at) => logistic(change.intercepts[at] + change.slope * logOdds(risk)));
  return {
    ...card,
    risks: card.risks.map(changed).map((risks) => risks.map((_, at) => Math.max(...risks.slice(0, at + 1)))),
  };
}

/** Repairs a saved model for new patients, scores that beside the old model, and exports it. It needs none of the development data. */
export async function update(
  file: string | Uint8Array,
  source: DataSource,
  given: UpdateOptions = {},
): Promise<Trained> {
  const options = checkOptions(updateOptions, given, "update");
  const model = await openModelFile(file);
  const { cohort, risks, notices } = await readNewPatients(model, source, options).finally(model.close);
  if (model.metadata.storesRows && !options.allowPatientRows)
    throw new InputError(
      "This model holds patients' rows, and so would its update. Add --allow-patient-rows.",
    );
  const summary = { ...summarizeCohort(cohort), findings: [] };
  options.onCohort?.(summary);
  const { rows, columns } = cohort.data.table;
  const old = Array.from(range(risks.length / rows), (time) =>
    numberColumn(` old risk ${time}`, risksAt(risks, rows, time)),
  );
  const data = { ...cohort.data, table: { rows, columns: [...columns, ...old] } };

  return withRun(options, async (run) => {
    const plan = planFolds(data, options, run.context("folds"));
    const { horizons, threshold: own } = model.metadata;
    const scoring = {
      plan,
      threshold: options.threshold ?? horizons?.map((horizon) => horizon.threshold) ?? own,
    };
    const before = {
      name: "old model",
      summary: "The model before it was updated",
      seconds: 0,
      isGiven: true,
      scored: scoreGiven(data, risks, plan, scoring),
    };
    if (before.scored.metrics.auc.high < 0.5)
      throw new InputError(
        "The model ranks these patients backwards. Check that the outcome is coded as it was in training.",
      );
    const [after] = await scoreEach(
      [updated({ method: options.method })],
      data,
      { ...scoring, fitFinal: true },
      run,
    );
    const fitted = after.fitted as FittedLearner;
    const [{ update: change }] = describeFit(fitted);
    const card = cardAfter((model.metadata.evaluation as Development | undefined)?.card, change);
    const runs = [
      { ...after, card },
      before,
      ...(await scoreExisting(cohort, plan, scoring, run.context("existing scores"))),
    ];
    const evaluation = await assembleEvaluation(
      { cohort, summary },
      { ...options, threshold: options.threshold ?? own },
      plan,
      runs,
      [...notices, ...(await run.notices())],
    );
    const base = await readBytes(file);
    const onnx = modelFileOf(fitted, evaluation, cohort, {
      base,
      visits: model.metadata.schema.visits,
      parent: { fingerprint: await fingerprintOf(base), method: change?.method ?? "intercept" },
    });
    return { onnx, fitted, evaluation, outOfFold: () => outOfFoldRisks(runs, cohort) };
  });
}
