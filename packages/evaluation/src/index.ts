export * from "./cross-validate.ts";
export type { Estimate } from "./intervals.ts";
export { METRIC_NAMES, type MetricName, type TestedFold } from "./measure.ts";
export * from "./score.ts";
