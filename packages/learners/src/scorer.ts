import {
  type Dataset,
  type FitContext,
  fitPlatt,
  joinArrays,
  oversampled,
  type Platt,
  type Table,
} from "@islet/core";
import { z } from "zod";
import { heldOutcomes, innerFolds } from "./inner-folds.ts";

export const plattFoldsOption = z
  .int()
  .min(2)
  .default(5)
  .describe("Inner folds for the curve that turns scores into risks");

export interface Scorer<Model> {
  readonly model: Model;
  readonly platt: Platt;
}

/** Fits a model that gives only scores, and a curve from its held-out scores to risks. */
export function fitScorer<Model>(
  data: Dataset,
  count: number,
  context: FitContext,
  fit: (training: Dataset) => Model,
  score: (model: Model, table: Table) => Float64Array,
): Scorer<Model> {
  const folds = innerFolds(data, count, context);
  const scores = joinArrays(folds.map(({ training, heldOut }) => score(fit(training), heldOut.table)));
  return { model: fit(oversampled(data, context)), platt: fitPlatt(scores, heldOutcomes(folds)) };
}
