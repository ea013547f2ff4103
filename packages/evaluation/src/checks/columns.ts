// Signs, in one column, that it knows the outcome too well. Messages hold shares, and no patient's value.
import {
  type CategoryColumn,
  type Column,
  countBelow,
  type Dataset,
  extentOf,
  meanOf,
  type NumberColumn,
  quote,
  rowsByClass,
  sortedWithin,
  variesOver,
} from "@islet/core";
import { type Finding, percentOf } from "./finding.ts";

const GIVEAWAY_AUC = 0.95;
const CLASS_NAMES = ["without the outcome", "with the outcome"];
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

/** The AUC of the column alone, where it has a value. */
function strengthOf([negatives, positives]: ByClass): number {
  if (Math.min(negatives.length, positives.length) < LEAST_EVENTS) return 0.5;
  let wins = 0;
  for (let at = 0, below = 0, upTo = 0; at < positives.length; at++) {
    while (below < negatives.length && negatives[below] < positives[at]) below++;
    while (upTo < negatives.length && negatives[upTo] <= positives[at]) upTo++;
    wins += (below + upTo) / 2;
  }
  return wins / (negatives.length * positives.length);
}

const DURATION =
  /(^|[^a-z])(follow.?up|fu.?time|time|days|months|years|duration|survival|s?los|length.of.stay)($|[^a-z])/i;

function checkValues(column: Column, byClass: ByClass): Finding[] {
  const { name } = column;
  const area = strengthOf(byClass);
  const strength = column.type === "number" ? Math.max(area, 1 - area) : area;
  const alone = `alone has an AUC of ${strength.toFixed(2)}`;
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2");
  if (
    column.type === "number" &&
    DURATION.test(spaced) &&
    !/\bage\b|age[_.]/i.test(spaced) &&
    strength > 0.7
  ) {
    const message = `${quote(name)} is named like a follow-up time, and ${alone}. If it is counted after the prediction would be made, drop it.`;
    return [{ kind: "follow-up-time", columns: [name], message, handled: false }];
  }
  if (strength < GIVEAWAY_AUC) return [];
  const message = `${quote(name)} ${alone}. If it defines the outcome or is recorded after it, drop it.`;
  return [{ kind: "outcome-column", columns: [name], message, handled: false }];
}

/** Gaps, or values, that most of one class has and next to none of the other. */
function checkGaps(column: Column, byClass: ByClass, totals: readonly number[]): Finding[] {
  const gaps = totals.map((total, label) => total - byClass[label].length);
  const shares = [gaps[0] / totals[0], gaps[1] / totals[1]];
  const difference = Math.abs(shares[1] - shares[0]);
  const isOneSided = shares.some((share) => share < 0.02 || share > 0.98);
  if (Math.min(...totals) < LEAST_EVENTS || difference < (isOneSided ? 0.5 : 0.8)) return [];
  const message =
    `${quote(column.name)} is missing for ${percentOf(gaps[1], totals[1])} of patients ${CLASS_NAMES[1]} and ` +
    `${percentOf(gaps[0], totals[0])} of the others, so its gaps give the outcome away. If it is recorded because of the outcome, drop it.`;
  return [{ kind: "outcome-gaps", columns: [column.name], message, handled: false }];
}

/** One value, inside the range, that is far commoner in one class than in the other and than its neighbours. */
function hasSpike(own: Float32Array, other: Float32Array): boolean {
  const countIn = (sorted: Float32Array, value: number): number =>
    countBelow(sorted, value, true) - countBelow(sorted, value, false);
  const least = Math.ceil(Math.max(8, 0.03 * own.length));
  for (let at = 1; at + least < own.length; at++) {
    if (own[at] === own[at - 1] || own[at] !== own[at + least - 1]) continue;
    const count = countIn(own, own[at]);
    if (at + count === own.length) break;
    const neighbour = Math.max(countIn(own, own[at - 1]), countIn(own, own[at + count]));
    const expected = Math.max(neighbour, ((countIn(other, own[at]) + 1) * own.length) / other.length);
    if (count > 2.5 * expected && count - expected > 5 * Math.sqrt(expected)) return true;
  }
  return false;
}

function checkSpikes({ name, values }: NumberColumn, byClass: ByClass): Finding[] {
  const spiked = byClass.findIndex(
    (own, label) => hasSpike(own, byClass[1 - label]) && variesOver(values, 15),
  );
  if (spiked < 0) return [];
  const message = `${quote(name)} has a spike of one value among patients ${CLASS_NAMES[spiked]} only, as if its gaps were filled by outcome. Use the table with its gaps.`;
  return [{ kind: "filled-by-outcome", columns: [name], message, handled: false }];
}

/** The chance, at the prevalence, below which a run of patients who all have the outcome is no accident. */
const NO_ACCIDENT = 1e-7;

/** A category, or the 1 of a yes/no column, that is seen only with a rare outcome, as a treatment for it is. */
function checkOneSided(column: Column, labels: Uint8Array, byClass: ByClass, prevalence: number): Finding[] {
  const counts = [0, 1].map(() => new Int32Array(column.type === "number" ? 1 : column.levels.length));
  if (column.type === "category")
    for (let row = 0; row < labels.length; row++) counts[labels[row]][column.codes[row]]++;
  else if (byClass[0].at(-1) === 0 && byClass[0][0] === 0 && byClass[1].at(-1) === 1)
    counts[1][0] = byClass[1].length - countBelow(byClass[1], 1, false);
  const most = counts[1].reduce(
    (best, count, level) => (counts[0][level] === 0 ? Math.max(best, count) : best),
    0,
  );
  if (prevalence > 0.5 || most < LEAST_EVENTS / 2 || prevalence ** most > NO_ACCIDENT) return [];
  const message = `One value of ${quote(column.name)} occurs in ${most} patients, all with the outcome. If it is recorded because of the outcome, drop the column.`;
  return [{ kind: "outcome-column", columns: [column.name], message, handled: false }];
}

/** Whole numbers of one great length, none repeated. A count or a price can look the same, so it is only a warning. */
function checkSerial({ name, values }: NumberColumn): Finding[] {
  const [least, greatest, present] = extentOf(values);
  if (present < 50 || least < 1e5 || String(least).length !== String(greatest).length) return [];
  const whole = values.filter(Number.isInteger);
  if (new Set(whole).size < 0.97 * present || whole.every((value) => value % 10 === 0)) return [];
  const message = `${quote(name)} holds long whole numbers that hardly repeat, as a patient number would. If it is one, name it with --group.`;
  return [{ kind: "identifier", columns: [name], message, handled: false }];
}

export function checkColumns({ table, labels }: Dataset): Finding[] {
  const classes = rowsByClass(labels);
  const totals = classes.map(({ length }) => length);
  return table.columns.flatMap((column) => {
    const byClass = sortedWithin(
      column.type === "number" ? column.values : crossedRates(column, labels),
      classes,
    );
    const giveaway = checkValues(column, byClass);
    return [
      ...(giveaway.length > 0 ? giveaway : checkOneSided(column, labels, byClass, totals[1] / labels.length)),
      ...checkGaps(column, byClass, totals),
      ...(column.type === "number" ? [...checkSpikes(column, byClass), ...checkSerial(column)] : []),
    ];
  });
}
