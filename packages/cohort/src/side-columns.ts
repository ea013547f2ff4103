// Columns that shape the evaluation, and not the model.

import { type CategoryColumn, type Column, InputError } from "@islet/core";
import { ANSWERS, asking, quote } from "@islet/core/errors";
import { countBelow, dot, meanOf, presentValues, quantilesOf, sumOf, variesOver } from "@islet/numeric";
import { ranksOfTexts, refuseUnreadable } from "@islet/tables/cells";
import { sliceOf } from "@islet/tables/codes";
import { readTimes, type TimeReading, type Times } from "@islet/tables/time";
import { isNumeric, type Profile, rowValues } from "./profile.ts";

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

export function timesOf({ raw, cleaning, type }: Profile, reading: TimeReading): Times {
  return readTimes(raw, cleaning, { ...reading, areDates: type === "date" });
}

/** Each row's rank in time, from numbers, dates, or text that counts up. */
export function readTimeOrder(profile: Profile, reading: TimeReading): Float32Array {
  const { levels, codes } = profile.category();
  const ranks = isNumeric(profile) || profile.type === "date" ? undefined : ranksOfTexts(levels);
  const values = ranks
    ? Float64Array.from(codes, (code) => ranks[code] ?? Number.NaN)
    : timesOf(profile, reading).values;
  refuseMissing(profile, values.findIndex(Number.isNaN));
  const sorted = values.toSorted();
  return Float32Array.from(values, (value) => countBelow(sorted, value, false));
}

/** So few rows, each with so many times the weight of any other, would decide every figure. */
const [FEW_ROWS, HEAVY] = [4, 10];

function askAboutHeavyRows({ name, tally, cleaning }: Profile, weights: Float64Array): void {
  const { values } = tally;
  const isHeavy = (cut: number): boolean => {
    const { rows } = sliceOf(tally, cut);
    const isCode = values.subarray(cut).every((value) => /^9{3,}$/.test(String(value)));
    return values[cut] > HEAVY * values[cut - 1] && (isCode || (rows <= FEW_ROWS && 10 * rows < tally.rows));
  };
  const cut = Array.from(values.keys())
    .slice(-FEW_ROWS)
    .find((at) => at > 0 && isHeavy(at));
  if (cut === undefined) return;
  const row = cleaning.rowNumbers[weights.indexOf(values[cut])];
  throw asking(
    [name],
    `Is ${values[cut]} a real weight in ${quote(name)}, as in row ${row}? The others are at most ${values[cut - 1]}, so it would sway every figure. ` +
      `Mend it, or leave such rows out with \`where\` ${quote(`\`${name}\` < ${values[cut]}`)}. If it is real, add \`numeric\` ${quote(name)}.`,
    [ANSWERS.numeric(name, "It is a real weight")],
  );
}

/** Scaled to a mean of 1 for a patient, so that a penalty means the same as it does without them. `areReal` is the user's word that none is a slip. */
export function readWeights(profile: Profile, areReal: boolean, counts?: Float64Array): Float64Array {
  const { name, raw, cells, cleaning } = profile;
  refuseUnreadable(raw, cells, cleaning, { remedy: "choose another column" });
  const weights = rowValues(profile);
  const row = weights.findIndex((weight) => !(weight >= 0));
  if (row >= 0)
    throw new InputError(
      `Row ${cleaning.rowNumbers[row]} has a missing or negative weight in ${quote(name)}. Give it one of 0 or more.`,
    );
  if (!areReal) askAboutHeavyRows(profile, weights);
  if (counts) {
    const perPatient = dot(weights, counts) / sumOf(counts);
    return weights.map((weight, at) => (counts[at] * weight) / perPatient);
  }
  const mean = meanOf(weights);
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
