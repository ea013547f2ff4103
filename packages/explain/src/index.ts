export { type ShapImportance, shapImportance } from "./importance.ts";
export * from "./permutation.ts";
export type { ExplainOptions, Interval, Predictor } from "./predictor.ts";
export * from "./shap.ts";
export * from "./sobol.ts";
