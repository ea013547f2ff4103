// Calibration where each site is left out in turn. Pooled, sites that differ in baseline risk would flatten the slope, and cancel in the intercept.

import { renumberGroups } from "@islet/core";
import type { View } from "@islet/core/fitting";
import { areEqual, take } from "@islet/numeric";
import { jackknifeVariance, type PooledEstimate } from "./intervals.ts";
import { measure, pooled, type TestedFold } from "./measure.ts";
import { calibrationIntercept, calibrationSlope } from "./pooled.ts";
import { randomEffects } from "./random-effects.ts";

const REGRESSIONS = { calibrationIntercept, calibrationSlope };
type Name = keyof typeof REGRESSIONS;

/** Each site's figures, pooled by random effects. A site with no finite figure has no say. */
export function calibrationOverSites(view: View, sites: readonly TestedFold[]): Record<Name, PooledEstimate> {
  function atSite(name: Name, site: TestedFold): { value: number; variance: number } {
    const tested = pooled(view, [site]);
    if (!view.patients && areEqual(tested.weights)) return REGRESSIONS[name](tested, tested.risks);
    const { value, influences } = measure(name, view, [site]);
    const groups = renumberGroups(take(view.groups, site.rows));
    return { value, variance: jackknifeVariance(take(influences, site.rows), groups) };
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
