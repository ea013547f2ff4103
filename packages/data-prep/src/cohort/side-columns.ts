// Columns that shape the evaluation, and not the model.

import { type CategoryColumn, categoryColumn, InputError, type Table } from "@islet/core";
import { quote } from "@islet/core/errors";
import { quantilesOfPatients } from "@islet/core/schema";
import { meanOf } from "@islet/numeric";
import { parseDateCells, toNumberColumn } from "@islet/tables/cells";
import { isNumeric, type Profile, rowValues } from "./roles/profile.ts";

function refuseMissing({ name, cleaning }: Profile, row: number): void {
  if (row >= 0)
    throw new InputError(
      `Row ${cleaning.rowNumbers[row]} has no ${quote(name)}, so it belongs to no split. Fill it in, or delete the row.`,
    );
}

export function readSites(profile: Profile): CategoryColumn {
  refuseMissing(profile, profile.category().codes.indexOf(-1));
  return profile.category();
}

/** A date is its days from 1970-01-01. */
export function numbersOrDates(profile: Profile): Float32Array {
  const { raw, cells, cleaning, type } = profile;
  const date = type === "date" || cells.unreadable.length > raw.cells.length / 2;
  const { values } = toNumberColumn(raw, date ? parseDateCells(raw, cleaning) : cells, cleaning, {
    date,
    remedy: "choose another column",
  });
  return values;
}

export function readTimes(profile: Profile): Float32Array {
  const values = numbersOrDates(profile);
  refuseMissing(profile, values.findIndex(Number.isNaN));
  return values;
}

/** Scaled to a mean of 1, so that a penalty means the same as it does without them. */
export function readWeights(profile: Profile): Float64Array {
  const { name, raw, cells, cleaning } = profile;
  toNumberColumn(raw, cells, cleaning, { remedy: "choose another column" });
  const weights = rowValues(profile);
  const row = weights.findIndex((weight) => !(weight >= 0));
  if (row >= 0)
    throw new InputError(
      `Row ${cleaning.rowNumbers[row]} has a missing or negative weight in ${quote(name)}. Give it one of 0 or more.`,
    );
  const mean = meanOf(weights);
  if (mean === 0) throw new InputError(`Every weight in ${quote(name)} is 0.`);
  return weights.map((weight) => weight / mean);
}

export interface Subgroups extends CategoryColumn {
  /** Where a measurement was cut. */
  readonly cuts?: readonly number[];
}

/** A measurement is cut into thirds, unless its cuts are `given`. One that is among the `predictors` is taken as they have it, without its codes. */
export function readSubgroups(
  profile: Profile,
  predictors: Table,
  patients: Int32Array | undefined,
  given?: readonly number[],
): Subgroups {
  const predictor = predictors.columns.find(({ name }) => name === profile.name);
  if (predictor?.type === "category") return predictor;
  if ((!given && profile.tally.values.length <= 10) || !(predictor || isNumeric(profile)))
    return profile.category();
  const values = predictor?.values ?? new Float32Array(rowValues(profile));
  const cuts =
    given ??
    quantilesOfPatients(values, [1 / 3, 2 / 3], { patients }).map((cut) => Number(cut.toPrecision(3)));
  const names = [`1: up to ${cuts[0]}`, `2: up to ${cuts[1]}`, `3: over ${cuts[1]}`];
  const column = categoryColumn(
    profile.name,
    Array.from(values, (value) =>
      Number.isNaN(value) ? "" : names[cuts.filter((cut) => value > Math.fround(cut)).length],
    ),
  );
  return { ...column, cuts };
}
