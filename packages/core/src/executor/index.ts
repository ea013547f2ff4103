export { createPool } from "#platform";
export type { Executor, FitTask, Job, JobOutcome } from "../specs/executor.ts";
export { modulesOf } from "./fit-all.ts";
export { createGrowingPool, defineWork } from "./growing-pool.ts";
export { runJob } from "./job.ts";
export { asMembers, type Candidate, type OutOfFold } from "./out-of-fold.ts";
