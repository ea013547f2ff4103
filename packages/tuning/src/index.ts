export { trialLosses } from "./objective.ts";
export { type Evolution, evolve } from "./searches.ts";
export { defaultSpace, type Space, type TunedState, tuned, withChoice } from "./tuned.ts";
