export { BINARY } from "./binary/kind.ts";
export type { Baseline, HazardCurve } from "./event/baseline.ts";
export { hazardBy } from "./event/baseline.ts";
export { type EventOutcome, eventTimesOf } from "./event/outcome.ts";
export { timesFor } from "./event/times.ts";
export type { Layout, Output, SavedOutputs } from "./kind.ts";
export { type Levels, type LevelsOutcome, levelsOf, MOST_LEVELS } from "./levels/outcome.ts";
export { spansOf, withCuts, withCutsGraph } from "./levels/positions.ts";
export {
  kindOf,
  layoutOf,
  OUTCOME_KINDS,
  type Outcome,
  type OutcomeType,
  outcomeTypeOf,
} from "./registry.ts";
export { risksAt } from "./risks.ts";
export { cellsOfOutcome } from "./rows.ts";
