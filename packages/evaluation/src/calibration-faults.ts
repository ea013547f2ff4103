import type { Metrics } from "./score.ts";

/** In words. A fault must be both sure and large enough to matter. */
export function calibrationFaults({
  calibrationIntercept: intercept,
  calibrationSlope: slope,
}: Metrics): string[] {
  return [
    intercept.low > 0 && intercept.value > 0.1 && "too low on average",
    intercept.high < 0 && intercept.value < -0.1 && "too high on average",
    slope.high < 1 && slope.value < 0.9 && "too extreme",
    slope.low > 1 && slope.value > 1.1 && "too close to the average",
  ].filter((fault) => fault !== false);
}
