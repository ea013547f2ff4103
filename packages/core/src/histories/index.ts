export type { Histories } from "../table.ts";
export { isUsable, MOST_VARIABLES, ownersOf, timingOf } from "./choice.ts";
export { seriesColumn } from "./feed.ts";
export { stepColumns } from "./steps.ts";
export { isPlain, isStep, latestColumn, summaryColumns, type Timing } from "./summaries.ts";
