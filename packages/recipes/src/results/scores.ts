// What held-out risks say of a model, whether they come from cross-validation or from new patients.

import type { CategoryColumn, Dataset } from "@islet/core";
import type {
  Concordance,
  Curves,
  Estimate,
  HeldOutRisks,
  Metrics,
  RiskGroup,
  ScoredView,
  SubgroupResult,
} from "@islet/evaluation";
import {
  CALIBRATION_METRICS,
  concordanceOf,
  curvesOf,
  onlyMetrics,
  pooled,
  pooledAuc,
  riskGroupsOf,
  scoreSubgroups,
} from "@islet/evaluation";
import { dot, sumOf } from "@islet/numeric";

/** The figures for one horizon, or for a binary outcome. */
export interface ViewResult extends Curves {
  readonly metrics: Metrics;
  /** By each column of `subgroup`, and by site. */
  readonly subgroups: readonly SubgroupResult[];
  /** To set beside theirs: with all folds ranked together, where `metrics.auc` is the mean of the folds. */
  readonly pooledAuc?: Estimate;
}

export interface HorizonResult extends ViewResult {
  readonly horizon: number;
  readonly threshold: number;
  /** To set beside `metrics.observed`. */
  readonly meanRisk?: number;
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
      pooledAuc:
        subgroups.length > 0 && repeats[0].length > 1
          ? pooledAuc(view, data.followUp ? repeats.slice(0, 1) : repeats)
          : undefined,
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

/** A score's risks were fitted here, so how well they are calibrated says nothing of the score. */
export function withoutCalibration<Own extends Scores>(scores: Own): Own {
  const cleared = (metrics: Metrics): Metrics =>
    onlyMetrics(metrics, (name) => !CALIBRATION_METRICS.includes(name));
  const { metrics, calibration, subgroups, horizons } = scores;
  return {
    ...scores,
    metrics: metrics && cleared(metrics),
    calibration: calibration && [],
    subgroups: subgroups?.map((own) => ({ ...own, metrics: cleared(own.metrics) })),
    horizons: horizons?.map(({ meanRisk, ...own }) => withoutCalibration(own)),
    riskGroups: undefined,
  };
}
