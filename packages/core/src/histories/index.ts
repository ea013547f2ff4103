export type { Histories } from "../table.ts";
export { seriesColumn } from "./feed.ts";
export { stepColumns } from "./steps.ts";
export { isPlain, isStep, LATEST, SUMMARIES, summaryColumns, type Timing } from "./summaries.ts";
