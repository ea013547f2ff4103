// How well risks tell several levels apart (Van Calster and others, 2012, in two papers).

import type { Dataset } from "@islet/core";
import { levelsOf, risksAt } from "@islet/core/outcomes";
import { ascendingOrder, indicesWhere, joinArrays, range, sumOf, take } from "@islet/numeric";
import { effectiveRows, type Measurement } from "../../intervals.ts";
import { measure } from "../../measure.ts";
import type { HeldOutRisks } from "../../score-views.ts";

type Folds = HeldOutRisks[number];

/** The ordinal C statistic: the mean, over all pairs of grades, of the AUC of the expected grade. Each is found within folds. */
export function ordinalConcordance(data: Dataset, folds: Folds): Measurement {
  const { names, level } = levelsOf(data);
  const byLevel = folds.map(({ rows, risks }) => {
    const expected = new Float64Array(rows.length);
    for (let grade = 1; grade < names.length; grade++)
      for (let at = 0; at < rows.length; at++) expected[at] += grade * risks[grade * rows.length + at];
    return names.map((_, grade) => {
      const places = indicesWhere(rows.length, (at) => level[rows[at]] === grade);
      return { rows: take(rows, places), risks: take(expected, places) };
    });
  });
  const influences = new Float64Array(level.length);
  let [total, pairs, count] = [0, 0, Infinity];
  for (let upper = 1; upper < names.length; upper++) {
    const view = { ...data, labels: level.map((own) => Number(own === upper)) };
    for (let lower = 0; lower < upper; lower++) {
      const tested = byLevel.map(({ [lower]: one, [upper]: other }) => ({
        rows: joinArrays([one.rows, other.rows]),
        risks: joinArrays([one.risks, other.risks]),
        threshold: Number.NaN,
      }));
      const pair = measure("auc", view, tested);
      if (Number.isNaN(pair.value)) continue;
      for (const { rows } of tested) for (const row of rows) influences[row] += pair.influences[row];
      [total, pairs, count] = [total + pair.value, pairs + 1, Math.min(count, pair.count)];
    }
  }
  return { value: total / pairs, influences: influences.map((sum) => sum / pairs), count };
}

/** Simpson's rule on [0, 1]. */
const STEPS = 40;
const NODES = Array.from(range(STEPS + 1), (at) => ({
  at: at / STEPS,
  weight: (at % STEPS === 0 ? 1 : at % 2 ? 4 : 2) / (3 * STEPS),
}));
const NO_TIES = [{ at: 0.5, weight: 1 }];

/**
 * The chance that a patient is above one from each other class, of which the shares `below` are lower and `tied` equal. A tie is broken
 * at random. It also gives how that changes with each share.
 */
function chanceOfTop(
  below: readonly number[],
  tied: readonly number[],
): { chance: number; byBelow: number[]; byTied: number[] } {
  const [byBelow, byTied] = [below.map(() => 0), below.map(() => 0)];
  let chance = 0;
  for (const { at, weight } of tied.some(Boolean) ? NODES : NO_TIES) {
    const beaten = below.map((share, other) => share + at * tied[other]);
    // The product of those before each, and then of those after it too.
    const others = [1];
    for (const share of beaten) others.push(others[others.length - 1] * share);
    chance += weight * others[beaten.length];
    for (let other = beaten.length - 1, after = weight; other >= 0; after *= beaten[other--]) {
      byBelow[other] += others[other] * after;
      byTied[other] += at * others[other] * after;
    }
  }
  return { chance, byBelow, byTied };
}

/** One class's part of the index. It adds to each tested row's influence. `shares` are the rows' of their class's weight. */
function indexOfClass(
  own: number,
  classes: readonly number[],
  level: Uint8Array,
  shares: Float64Array,
  risks: Float64Array,
  influences: Float64Array,
): number {
  const others = classes.filter((other) => other !== own);
  const slots = Array.from(range(Math.max(...classes) + 1), (of) => others.indexOf(of));
  const order = ascendingOrder(risks).reverse();
  const [below, above] = [others.map(() => 1), others.map(() => 0)];
  const parts = new Float64Array(risks.length);
  let index = 0;
  for (let first = 0, end = 0; first < order.length; first = end) {
    const tied = others.map(() => 0);
    let share = 0;
    for (; end < order.length && risks[order[end]] === risks[order[first]]; end++) {
      const slot = slots[level[order[end]]];
      if (slot < 0) share += shares[order[end]];
      else
        [tied[slot], below[slot]] = [
          tied[slot] + shares[order[end]],
          Math.max(0, below[slot] - shares[order[end]]),
        ];
    }
    const top = share > 0 ? chanceOfTop(below, tied) : undefined;
    for (const row of order.subarray(first, end)) {
      const slot = slots[level[row]];
      parts[row] = slot < 0 ? (top?.chance ?? 0) : above[slot] + share * (top?.byTied[slot] ?? 0);
    }
    for (const [slot, slope] of top?.byBelow.entries() ?? []) above[slot] += share * slope;
    index += share * (top?.chance ?? 0);
  }
  for (let row = 0; row < parts.length; row++) influences[row] += shares[row] * (parts[row] - index);
  return index;
}

/**
 * The polytomous discrimination index: given one patient of each class, how often a class's risk is highest for its own patient.
 * A fold seldom has every class, so all folds are ranked together.
 */
export function polytomousIndex(data: Dataset, folds: Folds): Measurement {
  const { names, level: all } = levelsOf(data);
  const rows = joinArrays(folds.map((fold) => fold.rows));
  const [level, weights] = [take(all, rows), take(data.weights, rows)];
  const byClass = names.map((_, own) => weights.map((weight, at) => (level[at] === own ? weight : 0)));
  const totals = byClass.map(sumOf);
  const classes = [...names.keys()].filter((own) => totals[own] > 0);
  const shares = weights.map((weight, at) => weight / totals[level[at]] || 0);
  const ofTested = new Float64Array(rows.length);
  const parts = classes.map((own) => {
    const risks = joinArrays(folds.map((fold) => risksAt(fold.risks, fold.rows.length, own)));
    return indexOfClass(own, classes, level, shares, risks, ofTested);
  });
  const influences = new Float64Array(all.length);
  for (const [at, row] of rows.entries()) influences[row] = ofTested[at] / classes.length;
  const counts = data.counts && take(data.counts, rows);
  return {
    value: sumOf(parts) / classes.length,
    influences,
    count: Math.min(...classes.map((own) => effectiveRows(byClass[own], counts))),
  };
}
