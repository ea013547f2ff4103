import type { Dataset } from "@islet/core";
import { type View, viewsOf } from "@islet/core/fitting";
import { risksAt } from "@islet/core/outcomes";
import { prevalenceOf } from "@islet/numeric";
import type { TestedFold } from "./measure.ts";
import { type Metrics, NO_METRICS, type Repeats, scoreFolds } from "./score.ts";
import { calibrationOverSites } from "./sites.ts";

/** A model's held-out risks for one of its outputs. */
export interface ScoredView {
  readonly view: View;
  readonly threshold: number;
  readonly repeats: Repeats;
  readonly metrics: Metrics;
  /** True where each fold is a site. */
  readonly bySite?: boolean;
}

/** The risks of each fold, at all of a model's positions. */
export type HeldOutRisks = readonly (readonly Omit<TestedFold, "threshold">[])[];

export interface ViewOptions {
  /** For every output, or for each. The default is the share who have the outcome. */
  readonly threshold?: number | readonly (number | undefined)[];
  /** True where folds are other places or times, and so may be censored differently. */
  readonly censoredApart?: boolean;
  /** True where each fold is a site. */
  readonly bySite?: boolean;
}

function hasBoth({ labels, weights }: View, rows: Int32Array): boolean {
  return [0, 1].every((label) => rows.some((row) => labels[row] === label && weights[row] > 0));
}

export function scoreViews(
  data: Dataset,
  heldOut: HeldOutRisks,
  { threshold: given, censoredApart, bySite }: ViewOptions = {},
): ScoredView[] {
  const overall = viewsOf(data);
  const strata = heldOut[0].map(({ rows }) => rows);
  const views = censoredApart ? viewsOf(data, strata) : overall;
  return views.map((view, at) => {
    const threshold =
      (typeof given === "number" ? given : given?.at(at - views.length)) ?? prevalenceOf(overall[at]);
    const repeats = heldOut.map((folds) =>
      folds.map(({ rows, risks }) => ({
        rows,
        risks: risksAt(risks, rows.length, view.position),
        threshold,
      })),
    );
    // The last view must have both outcomes, or there is nothing to report.
    const isEmpty = at < views.length - 1 && !repeats[0].some(({ rows }) => hasBoth(view, rows));
    const metrics = isEmpty
      ? NO_METRICS
      : { ...scoreFolds(view, repeats), ...(bySite && calibrationOverSites(view, repeats[0])) };
    return { view, threshold, repeats, metrics, bySite };
  });
}
