// What held-out risks say of a model, whether they come from cross-validation or from new patients.

import type { Cohort } from "@islet/cohort";
import { kindOf } from "@islet/core/outcomes";
import type {
  Concordance,
  Curves,
  Estimate,
  Metrics,
  RiskGroup,
  SitesResult,
  SubgroupResult,
} from "@islet/evaluation";
import {
  CALIBRATION_METRICS,
  curvesOf,
  onlyMetrics,
  pooledAuc,
  scoreSites,
  scoreSubgroups,
} from "@islet/evaluation";
import { NO_ESTIMATE } from "@islet/numeric";
import type { LevelScores } from "../outcomes/levels/results.ts";
import type { Scored } from "../outcomes/methods.ts";
import { methodsOf } from "../outcomes/registry.ts";

/** The figures for one horizon, or for a binary outcome. */
export interface ViewResult extends Curves {
  readonly metrics: Metrics;
  /** By each column of `subgroup`, and by site. */
  readonly subgroups: readonly SubgroupResult[];
  /** To set beside theirs: with all folds ranked together, where `metrics.auc` is the mean of the folds. */
  readonly pooledAuc?: Estimate;
  /** With `site`: each one's figures, and their meta-analysis. */
  readonly sites?: SitesResult;
}

export interface HorizonResult extends ViewResult {
  readonly horizon: number;
  readonly threshold: number;
  /** To set beside `metrics.observed`. */
  readonly meanRisk?: number;
}

/** With follow-up, the curves and subgroups are in `horizons`, and `metrics` are those of the last. */
export interface Scores extends Partial<ViewResult>, LevelScores {
  readonly horizons?: readonly HorizonResult[];
  readonly concordance?: Concordance;
  /** The calibration slope on the linear predictor, over all follow-up. With competing events, it is from Fine and Gray's regression. */
  readonly coxSlope?: Estimate;
  readonly riskGroups?: readonly RiskGroup[];
}

const NO_CURVES: Curves = {
  confusion: { truePositives: 0, falsePositives: 0, falseNegatives: 0, trueNegatives: 0 },
  thresholds: [],
  calibration: [],
};

/** A score's risks were fitted here, so how well they are calibrated says nothing of the score. */
function withoutCalibration(result: ViewResult): ViewResult {
  const cleared = (metrics: Metrics): Metrics =>
    onlyMetrics(metrics, (name) => !CALIBRATION_METRICS.includes(name));
  return {
    ...result,
    metrics: cleared(result.metrics),
    calibration: [],
    subgroups: result.subgroups.map((subgroup) => ({
      ...subgroup,
      metrics: cleared(subgroup.metrics),
      differences: subgroup.differences && {
        ...subgroup.differences,
        observedExpected: NO_ESTIMATE,
        calibrationIntercept: NO_ESTIMATE,
        calibrationSlope: NO_ESTIMATE,
      },
    })),
  };
}

export async function scoresOf(
  scored: Scored,
  { sites, subgroups }: Pick<Cohort, "sites" | "subgroups">,
): Promise<Scores> {
  const { data, views, isScore } = scored;
  const { pooledRepeats } = kindOf(data.outcome);
  const results = await Promise.all(
    views.map(async ({ view, repeats, metrics }, at): Promise<ViewResult> => {
      // From the end, since an existing score may have only the last view.
      const output = at - views.length;
      if (Number.isNaN(metrics.auc.value)) return { metrics, subgroups: [], ...NO_CURVES };
      const bySite = sites ? scoreSubgroups(data, repeats, sites, output, false) : [];
      return {
        metrics,
        subgroups: [
          ...bySite,
          ...subgroups.flatMap((column) => scoreSubgroups(data, repeats, column, output)),
        ],
        pooledAuc:
          (sites || subgroups.length > 0) && repeats[0].length > 1
            ? pooledAuc(view, repeats.slice(0, pooledRepeats))
            : undefined,
        sites: sites && scoreSites(data, repeats, sites, output, bySite, isScore),
        ...(await curvesOf(view, repeats)),
      };
    }),
  );
  return methodsOf(data).scores(isScore ? results.map(withoutCalibration) : results, scored);
}
