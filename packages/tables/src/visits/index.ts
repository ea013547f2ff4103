export { columnIn } from "../cells/raw-table.ts";
export { keysOf } from "./keys.ts";
export { timesIn } from "./moments.ts";
export { codesForPatients, namesInVisits, readRawTable, readVisits } from "./read-histories.ts";
export { seriesColumnsFor } from "./series-columns.ts";
export { type Layout, type Seen, seenBy, type Timeline, timelineOf } from "./timeline.ts";
export { codesForVariable, countOwners, historiesOf, type Variable, variablesOf } from "./variables.ts";
