// Partial dependence: the mean risk of some patients, were they all given each value of one predictor in turn.

import type { Cohort } from "@islet/cohort";
import type { Column, Dataset, Field, FittedLearner, NumberColumn } from "@islet/core";
import { categoryColumn, numberColumn, predictRisks, takeTableRows } from "@islet/core";
import { risksAt } from "@islet/core/outcomes";
import { disclosedLimits, quantilesOfPatients } from "@islet/core/schema";
import { createRandom, dot, joinArrays, range, roundestBetween, sampleOf, sumOf, take } from "@islet/numeric";

export interface Effect {
  readonly feature: string;
  /** Round values of a measurement, or a category's levels. */
  readonly values: readonly (number | string)[];
  /** With follow-up, by the last horizon. */
  readonly risks: readonly number[];
}

const [MOST_EFFECTS, MOST_LEVELS, PATIENTS] = [24, 12, 80];
const SHARES = [0.01, 0.03, 0.07, 0.13, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.97, 0.99];

function valuesToTry(column: Column, field: Field, data: Dataset): readonly (number | string)[] {
  if (field.type === "category") return field.categories.slice(0, MOST_LEVELS);
  if (field.pair) return field.pair;
  const { values } = column as NumberColumn;
  const [least, greatest] = disclosedLimits(values, 0, data);
  const edges = quantilesOfPatients(values, SHARES, data).map((edge) =>
    Math.min(greatest, Math.max(least, edge)),
  );
  const round = edges.slice(1).map((high, at) => roundestBetween(edges[at], high));
  return [...new Set(values.every((value) => !(value % 1)) ? round.map(Math.round) : round)];
}

/** `features` are in order of importance. */
export async function effectsOf(
  fitted: FittedLearner,
  { data, fields }: Pick<Cohort, "data" | "fields">,
  features: readonly string[],
  seed: number,
): Promise<Effect[]> {
  const patients = sampleOf(range(data.table.rows), Math.min(PATIENTS, data.table.rows), createRandom(seed));
  const weights = take(data.weights, patients);
  const effects: Effect[] = [];
  for (const feature of features.slice(0, MOST_EFFECTS)) {
    const at = fields.findIndex(({ name }) => name === feature);
    const values = at < 0 ? [] : valuesToTry(data.table.columns[at], fields[at], data);
    if (values.length < 2) continue;
    const { rows, columns } = takeTableRows(data.table, joinArrays(values.map(() => patients)));
    const cells = values.flatMap((value) => Array(patients.length).fill(value));
    const column =
      fields[at].type === "number" ? numberColumn(feature, cells) : categoryColumn(feature, cells);
    const all = risksAt(await predictRisks(fitted, { rows, columns: columns.with(at, column) }), rows, -1);
    effects.push({
      feature,
      values,
      risks: values.map((_, tried) =>
        Number((dot(risksAt(all, patients.length, tried), weights) / sumOf(weights)).toPrecision(4)),
      ),
    });
  }
  return effects;
}
