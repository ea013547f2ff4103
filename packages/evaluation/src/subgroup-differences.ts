// How a subgroup's figures differ from those of a reference group.

import type { Dataset } from "@islet/core";
import { type Estimate, NO_ESTIMATE } from "@islet/numeric";
import { measure, type TestedFold } from "./measure.ts";
import type { Metrics } from "./score.ts";
import { covarianceOf, type Units } from "./variance.ts";

const COMPARED = [
  "auc",
  "observedExpected",
  "calibrationIntercept",
  "calibrationSlope",
  "sensitivity",
  "specificity",
] as const;

export interface SubgroupDifferences extends Readonly<Record<(typeof COMPARED)[number], Estimate>> {
  /** The value whose figures are taken off. */
  readonly reference: string;
}

interface Group {
  readonly value: string;
  readonly folds: readonly TestedFold[];
  readonly metrics: Metrics;
}

/** Newcombe's way, which Zou and Donner (2008) extend: each limit comes from the two intervals, and so keeps their skew. */
function difference(own: Estimate, other: Estimate, correlation: number): Estimate {
  const reach = (a: number, b: number): number =>
    Math.sqrt(Math.max(0, a * a + b * b - 2 * correlation * a * b));
  const value = own.value - other.value;
  if (Number.isNaN(value)) return NO_ESTIMATE;
  return {
    value,
    low: value - reach(own.value - own.low, other.high - other.value),
    high: value + reach(own.high - own.value, other.value - other.low),
  };
}

export function differencesFrom(
  reference: Group,
  group: Group,
  view: Dataset,
  units: Units,
): SubgroupDifferences {
  /** Two groups' figures move together only if they share clusters or patients. */
  function correlationOf(name: (typeof COMPARED)[number]): number {
    if (!view.sampling && !view.patients) return 0;
    const influences = [group, reference].map(({ folds }) => measure(name, view, folds).influences);
    const [[own, shared], [, other]] = covarianceOf(influences, units);
    return shared / Math.sqrt(own * other) || 0;
  }
  const of = (name: (typeof COMPARED)[number]): Estimate =>
    difference(group.metrics[name], reference.metrics[name], correlationOf(name));
  return {
    reference: reference.value,
    auc: of("auc"),
    observedExpected: of("observedExpected"),
    calibrationIntercept: of("calibrationIntercept"),
    calibrationSlope: of("calibrationSlope"),
    sensitivity: of("sensitivity"),
    specificity: of("specificity"),
  };
}
