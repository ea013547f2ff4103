export { type ShapImportance, shapImportance } from "./importance.ts";
export { type PermutationImportance, type PermutationOptions, permutationImportance } from "./permutation.ts";
export type { ExplainOptions, Interval, Predictor } from "./predictor.ts";
export { type Shap, type ShapOptions, shap } from "./shap.ts";
export { type SobolIndices, type SobolOptions, sobol } from "./sobol.ts";
