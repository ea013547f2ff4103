// What @islet/papers needs beside the library. It is no part of the library, and may change in any release.

export { NETWORKS } from "./catalogue/neural-cascade.ts";
export { lossCurvesOf } from "./results/insights.ts";
export { type Given, WORKFLOW_OPTIONS } from "./workflows/options.ts";
export { withRun } from "./workflows/run.ts";
export { type WrongScoring, withLeaks } from "./workflows/wrong-protocols.ts";
