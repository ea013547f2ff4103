// Learners, steps and metrics know only binary outcomes with weights. Any outcome is one of those for each of a model's outputs.

import type { Dataset } from "../dataset.ts";
import { BINARY } from "../outcomes/binary/kind.ts";
import type { BinaryProblem } from "../outcomes/kind.ts";
import { kindOf } from "../outcomes/registry.ts";

export interface View extends Dataset, BinaryProblem {}

/** Any censoring is estimated apart within each set of rows in `strata`, such as a site's. */
export function viewsOf(data: Dataset, strata?: readonly Int32Array[]): View[] {
  return kindOf(data.outcome)
    .problems(data, strata)
    .map((problem) => ({ ...data, ...problem, outcome: BINARY }));
}

/** The view of the last output, as plain data. */
export function lastViewOf(data: Dataset): Dataset {
  const outcome = kindOf(data.outcome).withLastOutput(data.outcome);
  const [{ labels, weights }] = viewsOf({ ...data, outcome });
  return { ...data, labels, weights, outcome: BINARY };
}

/** The views at all of a model's positions, and not only at its outputs. */
export function everyViewOf(data: Dataset): View[] {
  return viewsOf({ ...data, outcome: kindOf(data.outcome).withEveryOutput(data.outcome) });
}

/** The views that a choice of predictors must serve. A view whose rows all have one label says nothing, unless none does. */
export function viewsToServe(data: Dataset): Dataset[] {
  if (kindOf(data.outcome).lastViewSuffices) return [lastViewOf(data)];
  const views = viewsOf(data).filter(({ labels }) => labels.includes(0) && labels.includes(1));
  return views.length > 0 ? views : [lastViewOf(data)];
}
