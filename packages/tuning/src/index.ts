export { trialLosses } from "./objective.ts";
export { type Evolution, evolve } from "./searches.ts";
export { defaultSpace, SEARCH_METHODS, type Space, type TunedState, tuned, withChoice } from "./tuned.ts";
