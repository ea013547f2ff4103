export { adaptdiab } from "./adaptdiab.ts";
export { boruta } from "./boruta.ts";
export { anova, fisher, mutualInformation, pointBiserial, variance } from "./filters.ts";
export { genetic } from "./genetic.ts";
export type { Selection, Verdict } from "./selection.ts";
export {
  meanJaccard,
  type Stability,
  type StableVerdict,
  selectionStability,
  verdictsIn,
} from "./stability.ts";

export const SELECTORS = [
  "anova",
  "fisher",
  "variance",
  "point-biserial",
  "mutual-information",
  "adaptdiab",
  "boruta",
  "genetic",
] as const;
export type SelectorName = (typeof SELECTORS)[number];
