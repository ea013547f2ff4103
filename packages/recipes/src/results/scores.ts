// What held-out risks say of a model, whether they come from cross-validation or from new patients.

import type { CategoryColumn, Dataset } from "@islet/core";
import type {
  Concordance,
  Curves,
  HeldOutRisks,
  Metrics,
  RiskGroup,
  ScoredView,
  SubgroupResult,
} from "@islet/evaluation";
import { concordanceOf, curvesOf, pooled, riskGroupsOf, scoreSubgroups } from "@islet/evaluation";
import { dot, sumOf } from "@islet/numeric";

/** The figures for one horizon, or for a binary outcome. */
export interface ViewResult extends Curves {
  readonly metrics: Metrics;
  /** By each column of `subgroup`, and by site. */
  readonly subgroups: readonly SubgroupResult[];
}

export interface HorizonResult extends ViewResult {
  readonly horizon: number;
  readonly threshold: number;
  /** To set beside `metrics.observed`. */
  readonly meanRisk: number;
}

/** With follow-up, the curves and subgroups are in `horizons`, and `metrics` are those of the last. */
export interface Scores extends Partial<ViewResult> {
  readonly horizons?: readonly HorizonResult[];
  readonly concordance?: Concordance;
  readonly riskGroups?: readonly RiskGroup[];
}

export function meanRiskOf(data: Dataset, { repeats }: ScoredView): number {
  const { risks, weights } = pooled(data, repeats[0]);
  return dot(risks, weights) / sumOf(weights);
}

export async function scoresOf(
  data: Dataset,
  risks: HeldOutRisks,
  views: readonly ScoredView[],
  subgroups: readonly CategoryColumn[],
): Promise<Scores> {
  const results = await Promise.all(
    views.map(async ({ view, repeats, metrics }) => ({
      metrics,
      subgroups: subgroups.flatMap((column) => scoreSubgroups(data, repeats, column, view.horizon)),
      ...(await curvesOf(view, repeats)),
    })),
  );
  if (!data.followUp) return results[0];
  const last = views[views.length - 1];
  return {
    metrics: last.metrics,
    horizons: views.map((own, at) => ({
      horizon: own.view.horizon as number,
      threshold: own.threshold,
      meanRisk: meanRiskOf(data, own),
      ...results[at],
    })),
    concordance: concordanceOf(data, last),
    riskGroups: riskGroupsOf(data, risks),
  };
}
