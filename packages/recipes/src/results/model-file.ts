// The model file of a finished run.

import type { Cohort } from "@islet/cohort";
import { exportModel, type Field, type FittedLearner } from "@islet/core";
import { type ExportOptions, fieldsReadBy } from "@islet/core/model-file";
import { ordersAmong, updatedField, type Visits } from "@islet/core/schema";
import type { Concordance, Metrics } from "@islet/evaluation";
import type { Development } from "@islet/runtime";
import type { LevelDevelopment } from "../outcomes/levels/results.ts";
import { methodsOf } from "../outcomes/registry.ts";
import type { Evaluation, Validation } from "./evaluation.ts";

/** A model file's account of its development. */
export interface FullDevelopment extends Development, LevelDevelopment {
  readonly validation?: Validation;
  readonly metrics?: Metrics;
  readonly horizons?: readonly { readonly horizon: number; readonly metrics: Metrics }[];
  readonly concordance?: Concordance;
  readonly medianFollowUp?: number;
  readonly signs?: Evaluation["signs"];
}

function developmentOf(evaluation: Evaluation, { data, subgroups, weightColumn }: Cohort): FullDevelopment {
  const { rows, positives, patients, positivePatients, groupColumn, validation, labels, chosen } = evaluation;
  const [{ name, summary, metrics, card }] = evaluation.models;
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
    clusterColumn: evaluation.sampling?.clusterColumn,
    strataColumn: evaluation.sampling?.strataColumn,
    countColumn: evaluation.counts?.column,
    where: chosen?.where,
    signs: evaluation.signs,
    ...methodsOf(data).development(evaluation),
    card,
  };
}

/** The saved model's fields and series, once they also describe the patients that it is updated on. */
function afterUpdate(
  { fields, data, derivation }: Cohort,
  visits?: Visits,
): Pick<ExportOptions, "fields" | "visits" | "derivation"> {
  const updated = <F extends Field>(field: F, at: number, columns = data.table.columns): F =>
    updatedField(field, columns[at], data.patients, data.weights, data.counts);
  const latestOf = (series: string): number =>
    fields.findIndex((field) => field.type === "number" && field.madeFrom === series);
  return {
    fields: fields.map((field, at) => updated(field, at)),
    derivation: derivation && {
      ...derivation,
      inputs: derivation.inputs.map((field, at) => updated(field, at, derivation.values)),
    },
    visits: visits && {
      ...visits,
      series: visits.series.map((series) => updated(series, latestOf(series.name))),
    },
  };
}

export function modelFileOf(
  fitted: FittedLearner,
  evaluation: Evaluation,
  cohort: Cohort,
  more: Partial<ExportOptions>,
): Uint8Array {
  const { data, missing, outcome, columns } = cohort;
  const { fields, visits, derivation } = more.base
    ? afterUpdate(cohort, more.visits)
    : {
        fields: more.fields ?? cohort.fields,
        visits: cohort.histories?.visits,
        derivation: cohort.derivation,
      };
  const asked = more.base ? fields : fieldsReadBy(fitted, fields, visits).map((at) => fields[at]);
  // Nobody types a derived value, so none can be swapped.
  const typed = asked.filter((field) => !cohort.derived?.some(({ name }) => name === field.name));
  const orders = ordersAmong(typed, data, more.base !== undefined);
  return exportModel(fitted, {
    columns,
    missing,
    outcome,
    threshold: evaluation.threshold,
    ...methodsOf(data).saved(evaluation, cohort),
    spec: evaluation.models[0].spec,
    seed: evaluation.seed,
    evaluation: developmentOf(evaluation, cohort),
    ...more,
    fields: fields.map((field) =>
      field.type === "number" ? { ...field, notBelow: orders.get(field.name) } : field,
    ),
    visits,
    derivation,
  });
}
