// Specht's probabilistic neural network: a Parzen estimate of each class's density.
import { type Dataset, defineLearner, numbersOf, type Resampling, type Table } from "@islet/core";
import { div } from "@islet/core/tensor";
import { indexOfMinimum, logLoss, momentsOf, sumOf } from "@islet/numeric";
import { z } from "zod";
import { type GaussianSums, gaussianSums, gaussianSumsGraph } from "./gaussian-sums.ts";
import { refuseLargeTable } from "./size-limit.ts";

/** Widths to try, as shares of a row's typical distance from the centre. */
const WIDTHS = [0.07, 0.1, 0.14, 0.2, 0.28, 0.4, 0.56];
const ENOUGH_HELD_OUT = 1000;

export function totalVariance({ table, weights }: Dataset): number {
  return sumOf(numbersOf(table).map((values) => momentsOf(values, weights).variance)) || 1;
}

function parzen({ table, labels, weights }: Dataset, sigma: number): GaussianSums {
  const points = numbersOf(table);
  const values = [weights.map((weight, row) => weight * labels[row]), weights];
  return { points, precisions: points.map(() => 0.5 / sigma ** 2), values, relative: true };
}

function predict(model: GaussianSums, table: Table): Float64Array {
  const [positive, total] = gaussianSums(model, numbersOf(table));
  return positive.map((sum, row) => sum / total[row]);
}

function chooseSigma(data: Dataset, resampling: Resampling): number {
  const radius = Math.sqrt(totalVariance(data));
  const losses = WIDTHS.map(() => 0);
  const folds = resampling.folds(Math.max(5, Math.ceil(data.table.rows / ENOUGH_HELD_OUT)), ENOUGH_HELD_OUT);
  if (folds.length === 0) return radius * WIDTHS[3];
  for (const { training, heldOut } of folds) {
    const { table, labels, weights } = heldOut;
    for (const [at, width] of WIDTHS.entries())
      losses[at] += logLoss(labels, predict(parzen(training, radius * width), table), weights);
  }
  return radius * WIDTHS[indexOfMinimum(losses)];
}

export const pnn = defineLearner({
  kind: "pnn",
  module: import.meta.url,
  summary: "Probabilistic neural network: every training row votes, by a Gaussian of its distance",
  options: z.object({
    sigma: z
      .union([z.literal("auto"), z.number().positive()])
      .default("auto")
      .describe("The Gaussian's width; auto chooses it on inner folds"),
  }),
  space: { sigma: { type: "log", low: 0.1, high: 5 } },
  storesRows: true,
  seconds: ({ sigma }, { rows, columns }) =>
    rows * (rows / 10 + (sigma === "auto" ? 7 * Math.min(rows, 1000) : 0)) * (columns + 10) * 3e-10,
  fit({ sigma }, data, _context, resampling) {
    refuseLargeTable("pnn", data.table, 100_000);
    return parzen(data, sigma === "auto" ? chooseSigma(data, resampling) : sigma);
  },
  predict,
  toGraph(model, { columns }) {
    const [positive, total] = gaussianSumsGraph(model, columns);
    return div(positive, total);
  },
});
