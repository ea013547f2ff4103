import { InputError } from "../errors.ts";
import type { Backend } from "../fitting/context.ts";
import { createContext } from "../fitting/context.ts";
import { runtimeNotice } from "../onnx/runtime.ts";
import { type FitResult, type FitTask, runTasks } from "./task.ts";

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

export async function runJob({ modules, tasks, backend }: Job): Promise<JobOutcome> {
  await Promise.all(modules.map((url) => import(url)));
  const notices = new Set<string>();
  try {
    const results = await runTasks(
      tasks,
      createContext({ backend, onNotice: (notice) => notices.add(notice) }),
    );
    const fallback = await runtimeNotice();
    if (fallback) notices.add(fallback);
    return { results, notices: [...notices] };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
