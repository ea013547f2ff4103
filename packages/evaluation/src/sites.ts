// Figures at each site, and their random-effects summary (Debray and others, 2017). With all patients pooled, sites that differ in
// baseline risk would flatten the slope, and cancel in the intercept.

import type { CategoryColumn, Dataset } from "@islet/core";
import { type View, viewsOf } from "@islet/core/fitting";
import { withoutClusters } from "@islet/core/resampling";
import {
  areEqual,
  dot,
  type Estimate,
  groupBy,
  logistic,
  logOdds,
  math,
  NO_ESTIMATE,
  range,
  sumOf,
  take,
} from "@islet/numeric";
import { patientWeights } from "./inference.ts";
import { effectiveRows, type PooledEstimate } from "./intervals.ts";
import { measure, pooled, type TestedFold } from "./measure.ts";
import { calibrationIntercept, calibrationSlope } from "./pooled.ts";
import { hartungKnapp, isUsable, randomEffects, type Study } from "./random-effects.ts";
import type { Repeats } from "./score.ts";
import type { SubgroupResult } from "./subgroups.ts";
import { type Sampled, unitsOf, varianceOf } from "./variance.ts";

const REGRESSIONS = { calibrationIntercept, calibrationSlope };
const LEAST_FREEDOM = 4;

/** `influences` are for all rows, and `rows` are the site's. */
export function varianceAtSite(data: Dataset, rows: Int32Array, influences: Float64Array): number {
  const own: Sampled = {
    groups: take(withoutClusters(data).groups, rows),
    counts: data.counts && take(data.counts, rows),
  };
  return hasDesign(data, rows)
    ? varianceOf(
        influences,
        unitsOf(data, () => rows),
      )
    : varianceOf(take(influences, rows), unitsOf(own));
}

/** Within a site, which may itself be the cluster, it takes several clusters to measure a variance. */
function hasDesign(data: Dataset, rows: Int32Array): boolean {
  return data.sampling !== undefined && (unitsOf(data, () => rows).freedom ?? 0) >= LEAST_FREEDOM;
}

function atSite(name: keyof typeof SCALES | keyof typeof REGRESSIONS, view: View, site: TestedFold): Study {
  const tested = pooled(view, [site]);
  const isPlain = !view.patients && areEqual(patientWeights(tested)) && !hasDesign(view, site.rows);
  if (isPlain && (name === "calibrationIntercept" || name === "calibrationSlope"))
    return REGRESSIONS[name](tested, tested.risks);
  const { value, influences } = measure(name, view, [site]);
  return { value, variance: varianceAtSite(view, site.rows, influences) };
}

/** The logarithm of an O/E of 0 is not finite, and leaving out the sites with no event would raise the summary. */
function withHalfAnEvent(view: View, site: TestedFold): Study {
  const tested = pooled({ ...view, weights: view.riskWeights ?? view.weights }, [site]);
  const meanRisk = dot(tested.risks, tested.weights) / sumOf(tested.weights);
  const value = 0.5 / (meanRisk * effectiveRows(tested.weights, tested.counts));
  return { value, variance: value ** 2 / 0.5 };
}

/** For the table of metrics, where each fold is a site. A site with no finite figure has no say. */
export function calibrationOverSites(
  view: View,
  sites: readonly TestedFold[],
): Record<keyof typeof REGRESSIONS, PooledEstimate> {
  const overSites = (name: keyof typeof REGRESSIONS): PooledEstimate =>
    randomEffects(sites.map((site) => atSite(name, view, site)).filter(isUsable));
  return {
    calibrationIntercept: overSites("calibrationIntercept"),
    calibrationSlope: overSites("calibrationSlope"),
  };
}

interface Scale {
  readonly scale: "logit" | "log" | "identity";
  to(value: number): number;
  from(value: number): number;
  /** The derivative of `to`. */
  slope(value: number): number;
}

/** Those on which sites' true values are nearest to normal (Snell and others, 2018). */
const SCALES = {
  auc: { scale: "logit", to: logOdds, from: logistic, slope: (auc) => 1 / (auc * (1 - auc)) },
  observedExpected: { scale: "log", to: math.log, from: math.exp, slope: (ratio) => 1 / ratio },
  calibrationSlope: { scale: "identity", to: (slope) => slope, from: (slope) => slope, slope: () => 1 },
} satisfies Record<string, Scale>;

export interface OverSites {
  /** That on which sites are pooled. `se` and `tau` are on it, and all else is not. */
  readonly scale: Scale["scale"];
  /** Those that may be shown, with the figures that they have as subgroups. */
  readonly sites: readonly (Estimate & { readonly site: string; readonly se: number })[];
  /** How many sites have a finite figure, shown or not. */
  readonly pooled: number;
  readonly summary: Estimate;
  /** Where the true figure of a new site lies, 95% of the time. It is NaN with under 3 sites. */
  readonly prediction: Pick<Estimate, "low" | "high">;
  readonly tau: number;
  readonly iSquared: number;
  /** Of Cochran's test. */
  readonly p: number;
}

export interface SitesResult extends Partial<Record<keyof typeof SCALES, OverSites>> {
  readonly column: string;
  readonly count: number;
  readonly estimator: "REML";
  readonly intervals: "Hartung-Knapp";
}

/** `listed` are the same sites as subgroups, which says what may be shown of each. A score has no calibration. */
export function scoreSites(
  whole: Dataset,
  [folds]: Repeats,
  column: CategoryColumn,
  output: number,
  listed: readonly SubgroupResult[],
  isScore: boolean,
): SitesResult {
  const tested = pooled(whole, folds);
  const sites = Array.from(
    groupBy(range(tested.rows.length), (at) => column.codes[tested.rows[at]]),
    ([code, places]) => ({
      site: column.levels[code],
      rows: take(tested.rows, Int32Array.from(places)),
      risks: take(tested.risks, Int32Array.from(places)),
      threshold: folds[0].threshold,
    }),
  );
  // Each site may be censored differently.
  const view = viewsOf(
    whole,
    sites.map(({ rows }) => rows),
  ).at(output) as View;
  function overSites(name: keyof typeof SCALES): OverSites {
    const { scale, to, from, slope }: Scale = SCALES[name];
    const back = ({ value, low, high }: Estimate): Estimate => ({
      value: from(value),
      low: from(low),
      high: from(high),
    });
    const studies = sites
      .map((site) => {
        const measured = atSite(name, view, site);
        const { value, variance } =
          name === "observedExpected" && measured.value === 0 ? withHalfAnEvent(view, site) : measured;
        return { site: site.site, value: to(value), variance: variance * slope(value) ** 2 };
      })
      .filter(isUsable);
    const { summary, prediction, ...spread } = hartungKnapp(studies);
    const shown = listed.flatMap(({ value: site, metrics, positives }) => {
      const { value, low, high } = metrics[name];
      const se = Math.sqrt(studies.find((study) => study.site === site)?.variance ?? Number.NaN);
      return Number.isNaN(value + se)
        ? []
        : { site, value, low, high, se: positives === null ? Number(se.toPrecision(2)) : se };
    });
    return {
      scale,
      sites: shown,
      pooled: studies.length,
      // One site's figure is no summary, and may be one that is hidden.
      summary: studies.length > 1 ? back(summary) : NO_ESTIMATE,
      prediction: { low: from(prediction.low), high: from(prediction.high) },
      ...spread,
    };
  }
  return {
    column: column.name,
    count: sites.length,
    estimator: "REML",
    intervals: "Hartung-Knapp",
    auc: overSites("auc"),
    ...(!isScore && {
      observedExpected: overSites("observedExpected"),
      calibrationSlope: overSites("calibrationSlope"),
    }),
  };
}
