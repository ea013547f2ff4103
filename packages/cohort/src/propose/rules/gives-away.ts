// Signs, in one column, that it knows the outcome too well. Messages hold shares, and no patient's value.

import { type CategoryColumn, type Column, type Dataset, rowsByClass } from "@islet/core";
import { percentOf, quote } from "@islet/core/errors";
import { areaOfSorted, countBelow, math, meanOf, sortedWithin } from "@islet/numeric";
import type { Doubt } from "./rule.ts";

const GIVEAWAY_AUC = 0.96;
/** With fewer of the rarer outcome, chance alone makes such patterns. */
const LEAST_EVENTS = 15;

/** The values that are present, in ascending order, for the rows without the outcome and for those with it. */
type ByClass = readonly Float32Array[];

/** Each row's category's share of positives among the other half of the rows. */
function crossedRates({ levels, codes }: CategoryColumn, labels: Uint8Array): Float32Array {
  const half = (row: number): number => (Math.imul(row + 1, 0x9e3779b1) >>> 16) & 1;
  const [positives, totals] = [0, 1].map(() => new Float64Array(2 * levels.length + 2));
  const slotOf = (row: number, side: number): number => 2 * (codes[row] + 1) + side;
  for (let row = 0; row < labels.length; row++) {
    positives[slotOf(row, half(row))] += labels[row];
    totals[slotOf(row, half(row))]++;
  }
  const prevalence = meanOf(labels);
  const rates = new Float32Array(labels.length).fill(Number.NaN);
  for (let row = 0; row < labels.length; row++) {
    const slot = slotOf(row, 1 - half(row));
    if (codes[row] >= 0) rates[row] = (positives[slot] + prevalence) / (totals[slot] + 1);
  }
  return rates;
}

/** Hanley and McNeil's (1982). */
function standardErrorOf(area: number, [negatives, positives]: ByClass): number {
  const [ofPositives, ofNegatives] = [area / (2 - area), (2 * area ** 2) / (1 + area)].map(
    (pairs) => pairs - area ** 2,
  );
  const total =
    area * (1 - area) + (positives.length - 1) * ofPositives + (negatives.length - 1) * ofNegatives;
  return Math.sqrt(Math.max(0, total) / (positives.length * negatives.length));
}

/** The column's AUC, where it has a value, must be surely that high, given that it is the best of so many `columns`. */
function checkValues({ name, type }: Column, byClass: ByClass, columns: number): Doubt[] {
  if (Math.min(byClass[0].length, byClass[1].length) < LEAST_EVENTS) return [];
  const area = areaOfSorted(byClass[0], byClass[1]);
  const strength = type === "number" ? Math.max(area, 1 - area) : area;
  if (strength - Math.sqrt(2 * math.log(columns)) * standardErrorOf(strength, byClass) < GIVEAWAY_AUC)
    return [];
  const evidence = `${quote(name)} alone has an AUC of ${strength.toFixed(2)}, as if it defined the outcome or were recorded after it.`;
  return [{ name, kind: "later", evidence }];
}

/** Missing values, or values, that most of one class has and next to none of the other. */
function checkMissing(column: Column, byClass: ByClass, totals: readonly number[]): Doubt[] {
  const missing = totals.map((total, label) => total - byClass[label].length);
  const shares = [missing[0] / totals[0], missing[1] / totals[1]];
  const difference = Math.abs(shares[1] - shares[0]);
  const isOneSided = shares.some((share) => share < 0.02 || share > 0.98);
  if (Math.min(...totals) < LEAST_EVENTS || difference < (isOneSided ? 0.5 : 0.8)) return [];
  const evidence =
    `${quote(column.name)} is missing for ${percentOf(missing[1], totals[1])} of patients with the outcome and ` +
    `${percentOf(missing[0], totals[0])} of the others, so its absence gives the outcome away.`;
  return [{ name: column.name, kind: "absence", evidence }];
}

/** The chance, at the prevalence, below which a run of patients who all have the outcome is no accident. */
const NO_ACCIDENT = 1e-7;

/** A category, or the 1 of a yes/no column, that is seen only with a rare outcome, as a treatment for it is. */
function checkOneSided(column: Column, labels: Uint8Array, byClass: ByClass, prevalence: number): Doubt[] {
  const counts = [0, 1].map(() => new Int32Array(column.type === "number" ? 1 : column.levels.length));
  if (column.type === "category")
    for (let row = 0; row < labels.length; row++) counts[labels[row]][column.codes[row]]++;
  else if (byClass[0].at(-1) === 0 && byClass[0][0] === 0 && byClass[1].at(-1) === 1)
    counts[1][0] = byClass[1].length - countBelow(byClass[1], 1, false);
  const most = counts[1].reduce(
    (best, count, level) => (counts[0][level] === 0 ? Math.max(best, count) : best),
    0,
  );
  if (prevalence > 0.5 || most < LEAST_EVENTS / 2 || math.pow(prevalence, most) > NO_ACCIDENT) return [];
  const evidence = `One value of ${quote(column.name)} occurs in ${most} patients, all with the outcome, as if it were recorded because of that.`;
  return [{ name: column.name, kind: "later", evidence }];
}

export function givesAway({ table, labels }: Dataset): Doubt[] {
  const classes = rowsByClass(labels);
  const totals = classes.map(({ length }) => length);
  return table.columns.flatMap((column) => {
    const byClass = sortedWithin(
      column.type === "number" ? column.values : crossedRates(column, labels),
      classes,
    );
    const giveaway = checkValues(column, byClass, table.columns.length);
    return [
      ...(giveaway.length > 0 ? giveaway : checkOneSided(column, labels, byClass, totals[1] / labels.length)),
      ...checkMissing(column, byClass, totals),
    ];
  });
}
