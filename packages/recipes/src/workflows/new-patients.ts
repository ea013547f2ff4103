// New labelled patients for a saved model: where `validate` and `update` both begin.

import type { Cohort } from "@islet/cohort";
import { readLabelledPatients } from "@islet/cohort";
import type { Dataset, OpenModel, Table } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { eventTimesOf, interpolation, risksAt, timesFor } from "@islet/core/fitting";
import { labelsOf, withLabels } from "@islet/core/schema";
import type { Shift } from "@islet/evaluation";
import { shiftsSince } from "@islet/evaluation";
import { joinArrays, linearScores, medianFollowUp, sumOf } from "@islet/numeric";
import { countUnfamiliar, describeUnfamiliar, noUnfamiliarRows } from "@islet/runtime";
import type { DataSource } from "@islet/tables";
import { checkLabelled, readLabels } from "@islet/tables";
import type { FullDevelopment } from "../results/model-file.ts";
import { type ChosenHorizon, chosenHorizons } from "./chosen-horizons.ts";
import type { Settled } from "./options.ts";

export interface NewPatients {
  readonly cohort: Cohort;
  readonly horizons?: readonly ChosenHorizon[];
  /** The model's, for all rows at each time. */
  readonly risks: Float64Array;
  readonly shifts: readonly Shift[];
  readonly notices: readonly string[];
}

/** Past this ratio, follow-up is likely to be in another unit. */
const OTHER_UNIT = 6;

function differencesFrom(development: FullDevelopment, { data, chosen, weightColumn }: Cohort): string[] {
  const ratio =
    (data.followUp ? (medianFollowUp(eventTimesOf(data)) ?? Number.NaN) : Number.NaN) /
    (development.medianFollowUp as number);
  if (ratio > OTHER_UNIT)
    throw new InputError(
      `Follow-up here is ${Math.round(ratio)} times as long as in development, so it seems to be in another unit. Convert it to the model's.`,
    );
  return [
    development.where !== undefined &&
      development.where !== chosen?.where &&
      `The model was developed on rows with ${development.where}. Check that these patients are of that kind; --where chooses rows.`,
    development.weightColumn !== undefined &&
      weightColumn === undefined &&
      `Development was weighted by ${quote(development.weightColumn)}, and these patients are not. If they have weights, name them with --weights.`,
  ].filter((notice) => notice !== false);
}

async function risksAtOwnTimes(model: OpenModel, table: Table, { followUp }: Dataset): Promise<Float64Array> {
  const risks = await model.run(table);
  const { times } = model.metadata;
  if (!times || !followUp) return new Float64Array(risks);
  const columns = times.map((_, time) => risksAt(risks, table.rows, time));
  return joinArrays(
    timesFor(followUp.horizons).map((time) =>
      linearScores(
        { intercept: 0, coefficients: new Float64Array(interpolation(times, [time]).flat()) },
        columns,
        table.rows,
      ),
    ),
  );
}

export async function readNewPatients(
  model: OpenModel,
  source: DataSource,
  options: Omit<Settled<"validate">, "threshold">,
): Promise<NewPatients> {
  const { schema, outcome } = model.metadata;
  const horizons = chosenHorizons(model.metadata, options.horizon);
  const development = model.metadata.evaluation as FullDevelopment | undefined;
  const read = await readLabelledPatients(source, schema, outcome, {
    ...options,
    trainingGroup: development?.groupColumn,
    trainingWeights: development?.weightColumn,
    cuts: development?.cuts,
    horizons,
  });
  const given = await readLabels(options.labels);
  checkLabelled(given, [...read.columns, ...(schema.unused ?? [])]);
  const [fields, [own]] = [withLabels(read.fields, given), withLabels([read.outcome], given)];
  const others = withLabels(
    withLabels(
      read.columns.map((name) => ({ name })),
      development?.labels ?? {},
    ),
    given,
  );
  const cohort = { ...read, fields, outcome: own, labels: labelsOf([...others, ...fields, own]) };

  const { data } = cohort;
  const unfamiliar = noUnfamiliarRows();
  countUnfamiliar(unfamiliar, fields, data.table, cohort.rowNumbers);
  const shifts = shiftsSince(fields, development?.patients ?? development?.rows ?? Infinity, data);
  const isSameTable =
    data.table.rows === development?.rows &&
    sumOf(data.labels) === development.positives &&
    shifts.every(({ size }) => Math.abs(size) < 1e-2);
  const notices = [
    ...(isSameTable
      ? ["These look like the very rows that the model was trained on, so these figures are too good."]
      : []),
    ...(development ? differencesFrom(development, cohort) : []),
    ...describeUnfamiliar(unfamiliar),
  ];
  return { cohort, horizons, risks: await risksAtOwnTimes(model, read.inputs, data), shifts, notices };
}
