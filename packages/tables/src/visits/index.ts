export { type Clock, clockOf } from "./clock.ts";
export { keysOf } from "./keys.ts";
export {
  codesForPatients,
  namesInVisits,
  readRawTable,
  readVisits,
} from "./read-histories.ts";
export { seriesColumnsFor } from "./series-columns.ts";
export { columnIn, type Layout, type Seen, seenBy, type Timeline, timelineOf } from "./timeline.ts";
export { codesForVariable, countOwners, historiesOf, type Variable, variablesOf } from "./variables.ts";
