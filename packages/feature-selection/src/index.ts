export type { Verdict } from "@islet/core/specs";
export { adaptdiab } from "./adaptdiab.ts";
export { boruta } from "./boruta.ts";
export { anova, fisher, mutualInformation, pointBiserial, variance } from "./filters.ts";
export { forward } from "./forward.ts";
export { genetic } from "./genetic.ts";
export { type Selection, selectedNames } from "./selection.ts";
export {
  meanJaccard,
  type Stability,
  type StableVerdict,
  selectionStability,
  verdictsIn,
} from "./stability.ts";
