import { createContext, type FitContext } from "@islet/core";
import type { Executor } from "@islet/core/executor";
import { createPool } from "@islet/core/executor";
import type { Progress } from "@islet/core/fitting";
import { BACKENDS } from "@islet/core/fitting";
import { runtimeNotice } from "@islet/core/onnx";
import { DEFAULT_SEED } from "@islet/numeric";
import { z } from "zod";
import { connectQueue } from "#platform";

const callback = <Callback>(): z.ZodOptional<z.ZodType<Callback, Callback>> =>
  z.custom<Callback>((value) => typeof value === "function").optional();

export const runOptions = z.object({
  seed: z.int().default(DEFAULT_SEED),
  /** The most processes to use. The default is one for each core. It never changes a result. */
  jobs: z.int().min(1).max(1024).optional(),
  /** A Redis URL. Fits then run on the workers there, and not in processes here. */
  queue: z.string().optional(),
  /** Somewhere of your own to run fits, such as Web Workers. It is left open. */
  executor: z.custom<Executor>().optional(),
  /** What runs networks. */
  backend: z.enum(BACKENDS).default("auto"),
  onProgress: callback<(progress: Progress & { readonly label: string }) => void>(),
});

export interface Run {
  /** The context for one piece of work, which progress reports name by `label`. */
  context(label: string): FitContext;
  /** What the user should read, so far. */
  notices(): Promise<string[]>;
}

/** Lends an executor to `work`, and closes it however that ends. */
export async function withRun<Result>(
  { seed, jobs, queue, executor: own, backend, onProgress }: z.output<typeof runOptions>,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const notices = new Set<string>();
  const onNotice = (notice: string): void => void notices.add(notice);
  const executor = own ?? (queue === undefined ? createPool(jobs) : await connectQueue(queue, onNotice));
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
    if (!own) await executor.close();
  }
}
