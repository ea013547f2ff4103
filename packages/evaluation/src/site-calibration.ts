// Calibration where each site is left out in turn. Pooled, sites that differ in baseline risk would flatten the slope, and cancel in the intercept.

import type { View } from "@islet/core/fitting";
import { withoutClusters } from "@islet/core/resampling";
import { areEqual, take } from "@islet/numeric";
import { patientWeights } from "./inference.ts";
import type { PooledEstimate } from "./intervals.ts";
import { measure, pooled, type TestedFold } from "./measure.ts";
import { calibrationIntercept, calibrationSlope } from "./pooled.ts";
import { randomEffects } from "./random-effects.ts";
import { unitsOf, varianceOf } from "./variance.ts";

const REGRESSIONS = { calibrationIntercept, calibrationSlope };
const LEAST_FREEDOM = 4;
type Name = keyof typeof REGRESSIONS;

/** Each site's figures, pooled by random effects. A site with no finite figure has no say. */
export function calibrationOverSites(view: View, sites: readonly TestedFold[]): Record<Name, PooledEstimate> {
  function atSite(name: Name, site: TestedFold): { value: number; variance: number } {
    const tested = pooled(view, [site]);
    // Within a site, which may itself be the cluster, it takes several clusters to measure a variance.
    const clustered = view.sampling && unitsOf(view, () => site.rows);
    const design = (clustered?.freedom ?? 0) >= LEAST_FREEDOM ? clustered : undefined;
    if (!design && !view.patients && areEqual(patientWeights(tested)))
      return REGRESSIONS[name](tested, tested.risks);
    const { value, influences } = measure(name, view, [site]);
    if (design) return { value, variance: varianceOf(influences, design) };
    const units = unitsOf({ groups: take(withoutClusters(view).groups, site.rows), counts: tested.counts });
    return { value, variance: varianceOf(take(influences, site.rows), units) };
  }
  const overSites = (name: Name): PooledEstimate =>
    randomEffects(
      sites
        .map((site) => atSite(name, site))
        .filter(({ value, variance }) => Number.isFinite(value + variance) && variance > 0),
    );
  return {
    calibrationIntercept: overSites("calibrationIntercept"),
    calibrationSlope: overSites("calibrationSlope"),
  };
}
