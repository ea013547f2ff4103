import type { Dataset, Resampling } from "@islet/core";
import type { Fold } from "@islet/core/resampling";
import { fitPlatt, joinArrays, type LinearModel, type Outcomes, type Platt } from "@islet/numeric";
import { z } from "zod";
import { scoresOf } from "./linear.ts";

export const plattFoldsOption = z
  .int()
  .min(2)
  .default(5)
  .describe("Inner folds for the curve that turns scores into risks");

export interface Scorer<Model> {
  readonly model: Model;
  readonly platt: Platt;
}

/** With too few patients to split, a curve is fitted to the training rows themselves. */
export function foldsForCurve(resampling: Resampling, count: number): Fold[] {
  const folds = resampling.folds(count);
  return folds.length > 0 ? folds : [{ training: resampling.all(), heldOut: resampling.all() }];
}

export function heldOutcomes(folds: readonly Fold[]): Outcomes {
  return {
    labels: joinArrays(folds.map(({ heldOut }) => heldOut.labels)),
    weights: joinArrays(folds.map(({ heldOut }) => heldOut.weights)),
  };
}

/** Fits a linear model that gives only scores, and a curve from its held-out scores to risks. */
export function fitScorer(
  resampling: Resampling,
  count: number,
  fit: (training: Dataset) => LinearModel,
): Scorer<LinearModel> {
  const folds = foldsForCurve(resampling, count);
  const scores = joinArrays(folds.map(({ training, heldOut }) => scoresOf(fit(training), heldOut.table)));
  return { model: fit(resampling.all()), platt: fitPlatt(scores, heldOutcomes(folds)) };
}
