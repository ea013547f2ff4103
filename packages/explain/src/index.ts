export { type ShapImportance, shapImportance } from "./importance.ts";
export { structuredMixer } from "./mixer.ts";
export { type PermutationImportance, type PermutationOptions, permutationImportance } from "./permutation.ts";
export type { ExplainOptions, Predictor } from "./predictor.ts";
export { joinShap, type Shap, type ShapOptions, shap } from "./shap.ts";
export { type SobolIndices, type SobolOptions, sobol } from "./sobol.ts";
