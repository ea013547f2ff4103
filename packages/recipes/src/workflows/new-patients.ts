// New labelled patients for a saved model: where `validate` and `update` both begin.

import { type Cohort, readLabelledPatients } from "@islet/cohort";
import { countedSum, type OpenModel } from "@islet/core";
import { quote } from "@islet/core/errors";
import { layoutOf, type SavedOutputs } from "@islet/core/outcomes";
import { displayNames, labelsOf, withLabels } from "@islet/core/schema";
import { type Shift, shiftsSince } from "@islet/evaluation";
import { chosenOutputs, countUnfamiliar, describeUnfamiliar, noUnfamiliarRows } from "@islet/runtime";
import { checkLabelled, type DataSource, readLabels } from "@islet/tables";
import { methodsOf } from "../outcomes/registry.ts";
import type { FullDevelopment } from "../results/model-file.ts";
import type { Settled } from "./options.ts";

export interface NewPatients {
  readonly cohort: Cohort;
  /** The outputs to judge, each with the threshold of development if it had one. */
  readonly chosen: SavedOutputs;
  /** The model's, for all rows at each position. */
  readonly risks: Float64Array;
  readonly shifts: readonly Shift[];
  readonly notices: readonly string[];
}

export const BACKWARDS =
  "The model ranks these patients backwards. Check that the outcome is coded as it was in training, and that a typed equation gives the risk: 1 less the survival.";

function differencesFrom(
  development: FullDevelopment,
  { data, chosen, weightColumn, sampling }: Cohort,
): string[] {
  methodsOf(data).checkAgainst(development, data);
  return [
    development.where !== undefined &&
      development.where !== chosen?.where &&
      `The model was developed on rows with ${quote(development.where)}. Check that these patients are of that kind; \`where\` chooses rows.`,
    development.weightColumn !== undefined &&
      weightColumn === undefined &&
      `Development was weighted by ${quote(development.weightColumn)}, and these patients are not. If they have weights, name them with \`weights\`.`,
    development.clusterColumn !== undefined &&
      sampling?.clusterColumn === undefined &&
      `Development was clustered by ${quote(development.clusterColumn)}, and these patients are taken as independent. If they have clusters, name them with \`cluster\`.`,
  ].filter((notice) => notice !== false);
}

/** An update is built on the graph's curve alone, which `onlyCurve` says. */
export async function readNewPatients(
  model: OpenModel,
  source: DataSource,
  options: Omit<Settled<"validate">, "threshold">,
  { onlyCurve = false } = {},
): Promise<NewPatients> {
  const metadata = onlyCurve ? { ...model.metadata, baseline: undefined } : model.metadata;
  const { schema, outcome } = metadata;
  const wanted = chosenOutputs(metadata, options.horizon, true);
  const development = model.metadata.evaluation as FullDevelopment | undefined;
  const read = await readLabelledPatients(source, schema, outcome, {
    ...options,
    trainingGroup: development?.groupColumn,
    trainingWeights: development?.weightColumn,
    trainingDesign: {
      cluster: development?.clusterColumn,
      strata: development?.strataColumn,
      counts: development?.countColumn,
    },
    cuts: development?.cuts,
    horizons: wanted.horizons,
  });
  const given = await readLabels(options.labels);
  checkLabelled(given, [
    ...read.columns,
    ...(schema.derived ?? []).map(({ name }) => name),
    ...(schema.unused ?? []),
  ]);
  const [fields, [coding]] = [withLabels(read.fields, given), withLabels([read.outcome], given)];
  const labels = {
    ...displayNames(read.columns, development?.labels ?? {}, given),
    ...labelsOf([...fields, coding]),
  };
  const derivation = read.derivation && {
    ...read.derivation,
    inputs: withLabels(read.derivation.inputs, given),
  };
  const cohort = { ...read, fields, derivation, outcome: coding, labels };

  const { data } = cohort;
  const chosen = methodsOf(data).outputsFor?.(wanted, data) ?? wanted;
  const unfamiliar = noUnfamiliarRows(fields);
  countUnfamiliar(
    unfamiliar,
    [...fields, ...(derivation?.inputs ?? [])],
    { ...data.table, columns: [...data.table.columns, ...(derivation?.values ?? [])] },
    cohort.rowNumbers,
  );
  // A published equation says nothing of the patients that it came from.
  const shifts =
    fields.some(({ unseen }) => unseen) && !development
      ? []
      : shiftsSince(fields, development?.patients ?? development?.rows ?? Infinity, data);
  const isSameTable =
    countedSum(data) === development?.rows &&
    countedSum(data, data.labels) === development.positives &&
    shifts.every(({ size }) => Math.abs(size) < 1e-2);
  const notices = [
    ...(isSameTable
      ? ["These look like the very rows that the model was trained on, so these figures are too good."]
      : []),
    ...(development ? differencesFrom(development, cohort) : []),
    ...describeUnfamiliar(unfamiliar),
  ];
  const results = await model.runWithIntervals(read.inputs);
  const risks = layoutOf(chosen).risksFrom(metadata, results.risks, results.ratios);
  return { cohort, chosen, risks, shifts, notices };
}
