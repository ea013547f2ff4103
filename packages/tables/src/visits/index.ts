export { type Clock, clockOf } from "./clock.ts";
export { keysOf } from "./keys.ts";
export {
  codesForPatients,
  namesInVisits,
  readRawTable,
  readVisits,
  seriesColumnsFor,
} from "./read-histories.ts";
export { columnIn, type Layout, type Seen, seenBy, type Timeline, timelineOf } from "./timeline.ts";
export { codesForVariable, historiesOf, type Variable, variablesOf } from "./variables.ts";
