export { byLevel, forLevels } from "./by-level.ts";
export { multinomial, ORDINAL_NEEDS_GRADES, ordinal } from "./regression/learners.ts";
