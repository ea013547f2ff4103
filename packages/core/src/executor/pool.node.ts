import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import type { Executor } from "./executor.ts";

const COLD_SECONDS = 1;

const WARM_SECONDS = 0.05;

/**
 * A pool of child processes, started by the first job. They are not threads, because ending a thread
 * while ONNX Runtime runs on it aborts the whole process.
 */
export function createPool(workers = availableParallelism()): Executor {
  let starting: Promise<Tinypool> | undefined;
  const crash = new AbortController();
  const crashed = new Promise<never>((_, reject) => {
    crash.signal.addEventListener("abort", () => reject(crash.signal.reason));
  });
  crashed.catch(() => {});

  function fail(cause: unknown): void {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const message = `A child process failed (${reason}). If memory ran short, use fewer jobs.`;
    crash.abort(new Error(message, { cause }));
  }

  async function start(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      runtime: "child_process",
      filename: import.meta.resolve("#dist/executor/child.node.js"),
      minThreads: workers,
      maxThreads: workers,
      env: { ...process.env, ISLET_PARENT: String(process.pid) },
      execArgv: [],
      serialization: "advanced",
    });
    // A child that dies with no job of its own would otherwise leave the others' queue waiting for ever.
    pool.on("error", fail);
    return pool;
  }

  return {
    workers,
    get leastSeconds() {
      if (workers === 1) return Infinity;
      return starting ? WARM_SECONDS : COLD_SECONDS;
    },
    async run(job) {
      crash.signal.throwIfAborted();
      starting ??= start();
      const outcome = (await starting).run(job).catch((cause) => {
        fail(cause);
        return crashed;
      });
      return Promise.race([outcome, crashed]);
    },
    async close() {
      await (await starting)?.destroy();
    },
  };
}
