// What is sent to other processes, and what comes back.

import type { Dataset } from "../dataset.ts";
import type { LearnerSpec } from "../spec-types.ts";
import type { Backend } from "./context.ts";
import type { FittedLearner } from "./kind.ts";

/** One fit that depends on no other. */
export interface FitTask {
  readonly spec: LearnerSpec;
  readonly data: Dataset;
  readonly seed: number;
  /** The rows to learn from; all of them by default. The fit never sees another. */
  readonly train?: Int32Array;
  /** The rows to give risks for. */
  readonly test?: Int32Array;
  /** Whether to return the fitted learner. By default it is returned only when there are no test rows. */
  readonly keep?: boolean;
}

export interface FitResult {
  readonly fitted?: FittedLearner;
  readonly risks?: Float64Array;
}

/** Tasks for another process. It is plain data. */
export interface Job {
  /** The modules that define the tasks' kinds. */
  readonly modules: readonly string[];
  readonly tasks: readonly FitTask[];
  readonly backend?: Backend;
}

/** An error's class does not survive the trip between processes, so bad input comes back as data. */
export type JobOutcome =
  { readonly results: FitResult[]; readonly notices: string[] } | { readonly inputError: string };

/** Somewhere else to run jobs. */
export interface Executor {
  /** How many jobs it runs at once. */
  readonly workers: number;
  /** Work that is expected to take less than this is not worth sending. */
  readonly leastSeconds: number;
  run(job: Job): Promise<JobOutcome>;
  close(): Promise<void>;
}

export type WorkRequest =
  { readonly name: string; readonly module: string; readonly shared: unknown } | { item: unknown };

/** Another process, which takes requests. */
export interface Helper {
  send(request: WorkRequest): Promise<unknown>;
  close(): Promise<void>;
}
