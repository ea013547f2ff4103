// Signs, in one column, that it knows the outcome too well. Messages hold shares, and no patient's value.
import {
  auc,
  type CategoryColumn,
  type Column,
  cellsOf,
  indicesWhere,
  type NumberColumn,
  quote,
  sumOf,
  take,
} from "@islet/core";
import { variesOver } from "@islet/data-prep";
import { type Finding, percentOf } from "./finding.ts";

const GIVEAWAY_AUC = 0.95;
const CLASS_NAMES = ["without the outcome", "with the outcome"];
/** With fewer of the rarer outcome, chance alone makes such patterns. */
const LEAST_EVENTS = 15;

function isGapIn(column: Column): (row: number) => boolean {
  const cells = cellsOf(column);
  return column.type === "number" ? (row) => Number.isNaN(cells[row]) : (row) => cells[row] < 0;
}

/** Each row's category's share of positives among the other half of the rows. */
function crossedRates({ levels, codes }: CategoryColumn, labels: Uint8Array): Float64Array {
  const half = (row: number): number => (Math.imul(row + 1, 0x9e3779b1) >>> 16) & 1;
  const [positives, totals] = [0, 1].map(() => new Float64Array(2 * levels.length + 2));
  const slotOf = (row: number, side: number): number => 2 * (codes[row] + 1) + side;
  for (let row = 0; row < labels.length; row++) {
    positives[slotOf(row, half(row))] += labels[row];
    totals[slotOf(row, half(row))]++;
  }
  const prevalence = sumOf(labels) / labels.length;
  return Float64Array.from(
    labels,
    (_, row) =>
      (positives[slotOf(row, 1 - half(row))] + prevalence) / (totals[slotOf(row, 1 - half(row))] + 1),
  );
}

/** The AUC of the column alone, where it has a value and in whichever direction is better. */
function strengthOf(column: Column, labels: Uint8Array): number {
  const isGap = isGapIn(column);
  const rows = indicesWhere(labels.length, (row) => !isGap(row));
  const own = take(labels, rows);
  if (Math.min(sumOf(own), own.length - sumOf(own)) < LEAST_EVENTS) return 0.5;
  if (column.type === "category") return auc(own, take(crossedRates(column, labels), rows));
  const area = auc(own, new Float64Array(take(column.values, rows)));
  return Math.max(area, 1 - area);
}

const DURATION =
  /(^|[^a-z])(follow.?up|fu.?time|time|days|months|years|duration|survival|s?los|length.of.stay)($|[^a-z])/i;

function checkValues(column: Column, labels: Uint8Array): Finding[] {
  const { name } = column;
  const strength = strengthOf(column, labels);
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
function checkGaps(column: Column, labels: Uint8Array): Finding[] {
  const isGap = isGapIn(column);
  const [gaps, totals] = [
    [0, 0],
    [0, 0],
  ];
  for (let row = 0; row < labels.length; row++) {
    totals[labels[row]]++;
    if (isGap(row)) gaps[labels[row]]++;
  }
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
function checkSpikes({ name, values }: NumberColumn, labels: Uint8Array): Finding[] {
  if (!variesOver(values, 15)) return [];
  const counts = [new Map<number, number>(), new Map<number, number>()];
  const totals = [0, 0];
  for (let row = 0; row < labels.length; row++) {
    if (Number.isNaN(values[row])) continue;
    counts[labels[row]].set(values[row], (counts[labels[row]].get(values[row]) ?? 0) + 1);
    totals[labels[row]]++;
  }
  const spiked = counts.findIndex((own, label) => {
    const sorted = Float32Array.from(own.keys()).sort();
    return sorted.some((value, at) => {
      const count = own.get(value) as number;
      if (count < Math.max(8, 0.03 * totals[label]) || at === 0 || at === sorted.length - 1) return false;
      const neighbour = Math.max(own.get(sorted[at - 1]) as number, own.get(sorted[at + 1]) as number);
      const expected = Math.max(
        neighbour,
        (((counts[1 - label].get(value) ?? 0) + 1) * totals[label]) / totals[1 - label],
      );
      return count > 2.5 * expected && count - expected > 5 * Math.sqrt(expected);
    });
  });
  if (spiked < 0) return [];
  const message = `${quote(name)} has a spike of one value among patients ${CLASS_NAMES[spiked]} only, as if its gaps were filled by outcome. Use the table with its gaps.`;
  return [{ kind: "filled-by-outcome", columns: [name], message, handled: false }];
}

export function checkColumn(column: Column, labels: Uint8Array): Finding[] {
  return [
    ...checkValues(column, labels),
    ...checkGaps(column, labels),
    ...(column.type === "number" ? checkSpikes(column, labels) : []),
  ];
}
