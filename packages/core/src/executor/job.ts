import { InputError } from "../errors.ts";
import { runtimeNotice } from "../onnx/runtime.ts";
import { createContext } from "../specs/context.ts";
import type { Job, JobOutcome } from "../specs/executor.ts";
import { runTasks } from "./task.ts";

export async function runJob({ modules, tasks, backend }: Job): Promise<JobOutcome> {
  await Promise.all(modules.map((url) => import(url)));
  const notices = new Set<string>();
  const context = createContext({ backend, onNotice: (notice) => notices.add(notice) });
  try {
    const results = await runTasks(tasks, context);
    const fallback = await runtimeNotice();
    if (fallback) notices.add(fallback);
    return { results, notices: [...notices] };
  } catch (error) {
    if (error instanceof InputError) return { inputError: error.message };
    throw error;
  }
}
