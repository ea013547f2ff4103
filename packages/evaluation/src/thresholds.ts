// The figures at many thresholds, in one sweep. Each has the value and the interval that `scoreFolds` gives at that threshold.

import type { View } from "@islet/core/fitting";
import { countBelow, dot, type Estimate, math, meanOf, sumOf } from "@islet/numeric";
import { pooled, RATIOS, type TestedFold } from "./measure.ts";
import { intervalOf, type Repeats, testedUnits } from "./score.ts";

/** Rows or, if they have weights, their weight. With repeats, the mean. */
export interface Confusion {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
  readonly trueNegatives: number;
}

const FIGURES = ["sensitivity", "specificity", "ppv", "npv", "netBenefit"] as const;

/** One point of the ROC, precision-recall and decision curves. */
export interface ThresholdPoint extends Confusion, Readonly<Record<(typeof FIGURES)[number], Estimate>> {
  readonly threshold: number;
  /** The net benefit of treating everyone. */
  readonly treatAll: number;
}

/** A cell of the confusion matrix is at 2 * called + label. */
const CELLS = [0, 1, 2, 3];

/** The confusion matrix at one threshold. */
interface Cells {
  /** The sums of each cell's weights, and of their squares. */
  readonly totals: readonly number[];
  readonly squares: readonly number[];
  /** [4, 4]: the covariances of the totals. */
  readonly products: Float64Array;
}

type Scored = Pick<View, "labels" | "weights" | "groups" | "counts" | "sampling" | "correct">;

/** Everyone starts as called. As the threshold rises, those below it move to the other cell of their outcome. */
function sweep(view: Scored, folds: readonly TestedFold[], thresholds: readonly number[]): Cells[] {
  const { weights, counts, correct } = view;
  const { sums, scale, widening } = testedUnits(view, [folds]);
  const { rows, labels, risks } = pooled(view, folds);
  // [label, step]: the rows for which that threshold is the highest that calls them.
  const bins = [0, 1].map(() => thresholds.map((): number[] => []));
  for (let at = 0; at < rows.length; at++)
    bins[labels[at]][countBelow(thresholds, risks[at], true) - 1].push(rows[at]);
  const [totals, squares] = [1, 2].map((power) =>
    bins.map((byStep) =>
      byStep.map((bin) =>
        bin.reduce(
          (total, row) => total + math.pow(weights[row], power) / (counts && power === 2 ? counts[row] : 1),
          0,
        ),
      ),
    ),
  );

  const products = new Float64Array(16);
  // [set, 4], for each sum of squares.
  const ofSets = sums.map(({ count }) => new Float64Array(4 * count));
  function add(row: number, cell: number, amount: number): void {
    for (let at = 0; at < sums.length; at++) {
      const { ids, factors } = sums[at];
      const start = 4 * ids[row];
      const scaled = factors ? amount * factors[ids[row]] : amount;
      const held = ofSets[at];
      for (let other = 0; other < 4; other++) {
        products[4 * cell + other] += scaled * held[start + other];
        products[4 * other + cell] += scaled * held[start + other];
      }
      products[5 * cell] += scaled * amount;
      held[start + cell] += amount;
    }
  }
  function move(moved: readonly number[], to: number, from?: number): void {
    function moveRow(row: number, amount: number): void {
      add(row, to, amount);
      if (from !== undefined) add(row, from, -amount);
    }
    if (!correct) for (const row of moved) moveRow(row, weights[row]);
    else if (moved.length > 0) {
      // Through the weights for censoring, other rows have a part in these.
      const direct = new Float64Array(weights.length);
      for (const row of moved) direct[row] = weights[row];
      const amounts = correct(direct);
      for (let row = 0; row < amounts.length; row++) moveRow(row, amounts[row]);
    }
  }

  for (const label of [0, 1]) move(bins[label].flat(), 2 + label);
  return thresholds.map((_, step) => {
    for (const label of step > 0 ? [0, 1] : []) move(bins[label][step - 1], label, 2 + label);
    const byCell = (sums: number[][]): number[] =>
      CELLS.map((cell) => sumOf(cell < 2 ? sums[cell].slice(0, step) : sums[cell - 2].slice(step)));
    return {
      totals: byCell(totals),
      squares: byCell(squares),
      products: products.map((product) => product * scale * widening),
    };
  });
}

/** A ratio's value, its variance, and the rows that it rests on. */
function ratioOf(
  name: (typeof FIGURES)[number],
  threshold: number,
  { totals, squares, products }: Cells,
): number[] {
  const [above, below] = RATIOS[name].map((term) =>
    CELLS.map((cell) => term(cell % 2, cell >> 1, Number.NaN, threshold)),
  );
  const total = dot(below, totals);
  const value = dot(above, totals) / total;
  const slopes = CELLS.map((cell) => (above[cell] - value * below[cell]) / total);
  const variance = sumOf(products.map((product, at) => product * slopes[at >> 2] * slopes[at % 4]));
  return [value, Math.max(0, variance), total ** 2 / dot(below, squares)];
}

/** `thresholds` ascend from 0. */
export function thresholdPoints(
  view: Scored,
  repeats: Repeats,
  thresholds: readonly number[],
  inflation: number,
): ThresholdPoint[] {
  const sweeps = repeats.map((folds) => sweep(view, folds, thresholds));
  return thresholds.map((threshold, step) => {
    const cells = sweeps.map((byStep) => byStep[step]);
    const totals = CELLS.map((cell) => meanOf(cells.map((matrix) => matrix.totals[cell])));
    const [trueNegatives, falseNegatives, falsePositives, truePositives] = totals;
    const prevalence = (truePositives + falseNegatives) / sumOf(totals);
    const figures = FIGURES.map((name) => {
      const ratios = cells.map((matrix) => ratioOf(name, threshold, matrix));
      const [value, variance] = [0, 1].map((part) => meanOf(ratios.map((ratio) => ratio[part])));
      return [name, intervalOf(name, value, inflation * variance, ratios[0][2])];
    });
    return {
      threshold,
      ...{ truePositives, falsePositives, falseNegatives, trueNegatives },
      ...Object.fromEntries(figures),
      treatAll: prevalence - ((1 - prevalence) * threshold) / (1 - threshold),
    };
  });
}
