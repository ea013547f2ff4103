import type { MetricName } from "./measure.ts";
import type { Metrics } from "./score.ts";

/** Those that judge risks as risks, and so say nothing of a score. */
export const CALIBRATION_METRICS: readonly MetricName[] = [
  "observedExpected",
  "calibrationIntercept",
  "calibrationSlope",
  "ici",
];

/** In words. A fault must be both sure and large enough to matter. */
export function calibrationFaults({
  calibrationIntercept: intercept,
  calibrationSlope: slope,
}: Metrics): string[] {
  const { sd = 0, p = 1 } = intercept.heterogeneity ?? {};
  return [
    intercept.low > 0 && intercept.value > 0.1 && "too low on average",
    intercept.high < 0 && intercept.value < -0.1 && "too high on average",
    slope.high < 1 && slope.value < 0.9 && "too extreme",
    slope.low > 1 && slope.value > 1.1 && "too close to the average",
    p < 0.05 && sd > 0.2 && "off by different amounts at different sites",
  ].filter((fault) => fault !== false);
}
