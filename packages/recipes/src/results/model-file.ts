// The model file of a finished run.

import type { FittedLearner } from "@islet/core";
import { exportModel } from "@islet/core";
import { viewsOf } from "@islet/core/fitting";
import type { ExportOptions } from "@islet/core/model-file";
import type { Cohort } from "@islet/data-prep";
import type { Concordance, Metrics } from "@islet/evaluation";
import { prevalenceOf } from "@islet/numeric";
import type { Development } from "@islet/runtime";
import type { Evaluation, Validation } from "./evaluation.ts";

/** A model file's account of its development. */
export interface FullDevelopment extends Development {
  readonly validation?: Validation;
  readonly metrics?: Metrics;
  readonly horizons?: readonly { readonly horizon: number; readonly metrics: Metrics }[];
  readonly concordance?: Concordance;
  readonly medianFollowUp?: number;
}

function developmentOf(evaluation: Evaluation, { subgroups, weightColumn }: Cohort): FullDevelopment {
  const { rows, positives, patients, positivePatients, groupColumn, validation, labels, chosen } = evaluation;
  const [{ name, summary, metrics, horizons, concordance, card }] = evaluation.models;
  return {
    rows,
    positives,
    patients,
    positivePatients,
    groupColumn,
    model: name,
    summary,
    cuts: Object.fromEntries(subgroups.flatMap(({ name: column, cuts }) => (cuts ? [[column, cuts]] : []))),
    labels,
    validation,
    metrics,
    weightColumn,
    where: chosen?.where,
    horizons: horizons?.map((own) => ({ horizon: own.horizon, metrics: own.metrics })),
    concordance,
    medianFollowUp: evaluation.followUp?.median ?? undefined,
    card,
  };
}

export function modelFileOf(
  fitted: FittedLearner,
  evaluation: Evaluation,
  cohort: Cohort,
  more: Partial<ExportOptions>,
): Uint8Array {
  const { data, fields, missing, outcome, columns, horizons } = cohort;
  return exportModel(fitted, {
    fields,
    columns,
    missing,
    visits: cohort.histories?.visits,
    outcome,
    threshold: evaluation.threshold,
    horizons: horizons?.map((own, at) => ({
      ...own,
      threshold:
        evaluation.models[0].horizons?.[at].threshold ??
        (evaluation.options.threshold as number | undefined) ??
        prevalenceOf(viewsOf(data)[at]),
    })),
    spec: evaluation.models[0].spec,
    seed: evaluation.seed,
    evaluation: developmentOf(evaluation, cohort),
    ...more,
  });
}
