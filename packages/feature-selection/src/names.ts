// A module of its own, so that the command can list them without loading them.
export const SELECTORS = [
  "anova",
  "fisher",
  "variance",
  "point-biserial",
  "mutual-information",
  "forward",
  "adaptdiab",
  "boruta",
  "genetic",
] as const;
export type SelectorName = (typeof SELECTORS)[number];
