export { createPool } from "#platform";
export { createCrew, defineTrade } from "./crew.ts";
export type { Executor } from "./executor.ts";
export { modulesOf } from "./fit-all.ts";
export { type Job, type JobOutcome, runJob } from "./job.ts";
export type { FitTask } from "./task.ts";
