export { type Trial, trialLosses } from "./objective.ts";
export { type Evolution, evolve, type Genome } from "./searches.ts";
export { defaultSpace, type Space, type TunedState, tuned, withChoice } from "./tuned.ts";
