import type { Executor, Job, JobOutcome } from "@islet/core/executor";
import { wrap } from "comlink";

/** The workers are already running, so even short work is worth sending. */
const LEAST_SECONDS = 0.1;

/** Each port leads to a worker that runs jobs. */
export function executorOf(ports: readonly MessagePort[]): Executor {
  const idle = ports.map((port) => wrap<{ runJob(job: Job): Promise<JobOutcome> }>(port));
  const waiting: (() => void)[] = [];
  return {
    workers: ports.length,
    leastSeconds: ports.length > 1 ? LEAST_SECONDS : Infinity,
    async run(job) {
      while (idle.length === 0) await new Promise<void>((resolve) => waiting.push(resolve));
      const [worker] = idle.splice(0, 1);
      try {
        // Every kind is in the one script.
        return await worker.runJob({ ...job, modules: [] });
      } finally {
        idle.push(worker);
        waiting.shift()?.();
      }
    },
    async close() {},
  };
}
