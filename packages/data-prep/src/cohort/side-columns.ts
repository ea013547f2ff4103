// Columns that shape the evaluation, and not the model.

import type { Column } from "@islet/core";
import { type CategoryColumn, InputError } from "@islet/core";
import { quote } from "@islet/core/errors";
import { meanOf, presentValues, quantilesOf, variesOver } from "@islet/numeric";
import { parseDateCells, ranksOfTexts, toNumberColumn } from "@islet/tables/cells";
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

/** Numbers, dates, or text that counts up. */
export function readTimes(profile: Profile): Float32Array {
  const { levels, codes } = profile.category();
  const ranks = isNumeric(profile) || profile.type === "date" ? undefined : ranksOfTexts(levels);
  const values = ranks
    ? Float32Array.from(codes, (code) => ranks[code] ?? Number.NaN)
    : numbersOrDates(profile);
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

/** Surveys often have several columns of weights, which differ little. */
export function isAnotherWeight(column: Column | undefined, weights: Float64Array): boolean {
  if (column?.type !== "number" || !variesOver(column.values, 20)) return false;
  const ratios = presentValues(
    column.values.map((value, row) => (weights[row] > 0 ? value / weights[row] : Number.NaN)),
  );
  const [low, high] = quantilesOf(ratios, [0.1, 0.9]);
  const [light, heavy] = quantilesOf(new Float32Array(weights), [0.1, 0.9]);
  return low > 0 && high / low < 1.3 && heavy / light > 3;
}
