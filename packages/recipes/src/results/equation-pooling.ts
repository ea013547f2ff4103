// The intervals of an equation that was fitted to several imputations.

import {
  applyTransform,
  countedSum,
  type Dataset,
  type FittedLearner,
  type FittedTransform,
  missingCount,
  numbersOf,
} from "@islet/core";
import { describeFit, type Form, formOf, partsOf } from "@islet/core/fitting";
import { withoutWeightlessRows } from "@islet/core/resampling";
import { LEAST_PATIENTS } from "@islet/core/schema";
import type { Fitted } from "@islet/core/specs";
import { completedFor, DONORS, isMissingIn } from "@islet/data-prep";
import { type Pooled, poolByRubin, unitsOf } from "@islet/evaluation";
import { dot, Z_95 } from "@islet/numeric";
import type { Regression } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";
import { intervalsOf } from "./decorrelated.ts";

/** How missing values were imputed for an equation. A count of patients is null where it, or the rest, is under five. */
export interface Imputation {
  readonly imputations: number;
  /** Passes of the chained equations. */
  readonly rounds: number;
  readonly method: "predictive mean matching";
  readonly donors: number;
  /** What stood for the outcome in the imputation model. */
  readonly outcomeTerms: string;
  /** Rows with any missing predictor. */
  readonly incomplete: number | null;
  readonly columns: readonly { readonly column: string; readonly missing: number | null }[];
}

/** One imputation's fit, with the learner's columns. */
export interface Completed {
  readonly form: Form;
  readonly columns: readonly Float32Array[];
  readonly data: Dataset;
}

const isTransform = (part: Fitted): part is FittedTransform => part.role === "transform";

/** Undefined unless the fit is pooled from imputations. */
export function imputationsIn(
  fitted: FittedLearner,
  form: Form,
  given: Dataset,
): { summary: Imputation; completed(): Generator<Completed> } | undefined {
  const [parts, described] = [[...partsOf(fitted)], describeFit(fitted)];
  const at = described.findIndex((part) => part.imputed);
  const imputed = described[at]?.imputed;
  if (!imputed) return undefined;
  const [before, after] = [parts.slice(0, at), parts.slice(at)].map((some) => some.filter(isTransform));
  const rows = withoutWeightlessRows(given);
  const data = { ...rows, table: before.reduce((table, step) => applyTransform(step, table), rows.table) };
  const incomplete = data.table.columns.filter((column) => missingCount(column) > 0);
  const tests = incomplete.map(isMissingIn);
  const shown = (count: number): number | null =>
    [count, countedSum(data) - count].some((part) => part > 0 && part < LEAST_PATIENTS) ? null : count;
  return {
    summary: {
      imputations: imputed.fits.length,
      rounds: imputed.rounds,
      method: "predictive mean matching",
      donors: DONORS,
      outcomeTerms: methodsOf(data).imputedWith,
      incomplete: shown(
        countedSum(
          data,
          data.labels.map((_, row) => Number(tests.some((test) => test(row)))),
        ),
      ),
      columns: incomplete.map((column) => ({
        column: column.name,
        missing: shown(missingCount(column, data.counts)),
      })),
    },
    *completed() {
      for (const each of completedFor(imputed, after, data)) {
        const own = formOf(each.fitted, form);
        if (own) yield { form: own, columns: numbersOf(each.data.table), data: each.data };
      }
    },
  };
}

/** Each contrast weighs the intercept, and then each term. The variance within an imputation is that of its design. */
export function pooledEstimates(
  regressions: Iterable<Regression>,
  contrasts: readonly (readonly number[])[],
): Pooled[] {
  const [values, variances] = [0, 1].map(() => contrasts.map((): number[] => []));
  let complete = 0;
  for (const regression of regressions) {
    const { data, model } = regression;
    const methods = methodsOf(data);
    const { freedom, widening } = unitsOf(data);
    // Rubin's rules need a variance, which a profile interval lacks.
    const wald = intervalsOf({ ...regression, firth: false });
    const estimates = [model.intercept, ...model.coefficients];
    for (const [at, contrast] of contrasts.entries()) {
      values[at].push(dot(contrast, estimates));
      variances[at].push((wald.around(0, contrast).high / Z_95) ** 2 / widening);
    }
    complete = freedom ?? Math.max(1, methods.residualFreedom(regression));
  }
  return contrasts.map((_, at) => poolByRubin(values[at], variances[at], complete));
}
