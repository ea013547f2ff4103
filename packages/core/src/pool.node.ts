import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import type { Executor, Helper } from "./specs/executor.ts";

const COLD_SECONDS = 1;

const WARM_SECONDS = 0.05;

/** They are not threads, because ending a thread while ONNX Runtime runs on it aborts the whole process. */
async function startProcesses(count: number, tasksEach = 1): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    runtime: "child_process",
    filename: import.meta.resolve("#dist/executor/child.node.js"),
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: tasksEach,
    env: { ...process.env, ISLET_PARENT: String(process.pid) },
    execArgv: [],
    serialization: "advanced",
  });
}

function failureOf(cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`A child process failed (${reason}). If memory ran short, use fewer jobs.`, { cause });
}

export function startHelper(tasksAtOnce: number): Helper | undefined {
  // A process that dies is replaced by one that has taken up no work, and so fails its next request.
  const starting = startProcesses(1, tasksAtOnce).then((pool) => pool.on("error", () => {}));
  return {
    send: async (request) =>
      (await starting).run(request, { name: "handleRequest" }).catch((cause) => {
        throw failureOf(cause);
      }),
    close: () =>
      starting.then(
        (pool) => pool.destroy(),
        () => {},
      ),
  };
}

/** A pool of child processes, started by the first job. */
export function createPool(workers = availableParallelism()): Executor {
  let starting: Promise<Tinypool> | undefined;
  const crash = new AbortController();
  const crashed = new Promise<never>((_, reject) => {
    crash.signal.addEventListener("abort", () => reject(crash.signal.reason));
  });
  crashed.catch(() => {});

  const fail = (cause: unknown): void => crash.abort(failureOf(cause));

  async function start(): Promise<Tinypool> {
    const pool = await startProcesses(workers);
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
