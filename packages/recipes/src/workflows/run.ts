import { createContext, type FitContext } from "@islet/core";
import { createPool } from "@islet/core/executor";
import { runtimeNotice } from "@islet/core/onnx";
import { connectQueue } from "#platform";
import type { Settled } from "./options.ts";

type RunOptions = Pick<
  Settled<"train">,
  "seed" | "jobs" | "queue" | "executor" | "backend" | "onProgress"
> & {
  /** What the user should read, from before the run. */
  readonly notices?: readonly string[];
};

export interface Run {
  /** The context for one piece of work, which progress reports name by `label`. */
  context(label: string): FitContext;
  /** What the user should read, so far. */
  notices(): Promise<string[]>;
}

/** Lends an executor to `work`, and closes it however that ends. */
export async function withRun<Result>(
  { seed, jobs, queue, executor: given, backend, onProgress, notices: earlier }: RunOptions,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const notices = new Set(earlier);
  const onNotice = (notice: string): void => void notices.add(notice);
  const executor = given ?? (queue === undefined ? createPool(jobs) : await connectQueue(queue, onNotice));
  try {
    return await work({
      context: (label) =>
        createContext({
          seed,
          executor,
          backend,
          onNotice,
          onProgress: onProgress && ((progress) => onProgress({ ...progress, label })),
        }),
      async notices() {
        const fallback = await runtimeNotice();
        return [...(fallback ? notices.add(fallback) : notices)].sort();
      },
    });
  } finally {
    if (!given) await executor.close();
  }
}
