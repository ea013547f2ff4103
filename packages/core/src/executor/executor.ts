import type { Job, JobOutcome } from "./job.ts";

/** Somewhere else to run jobs. */
export interface Executor {
  /** How many jobs it runs at once. */
  readonly workers: number;
  /** Work that is expected to take less than this is not worth sending. */
  readonly leastSeconds: number;
  run(job: Job): Promise<JobOutcome>;
  close(): Promise<void>;
}
