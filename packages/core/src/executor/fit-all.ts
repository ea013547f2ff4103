import { evenRuns, sumOf } from "@islet/numeric";
import { InputError } from "../errors.ts";
import { expectedSeconds, sizeOfTable } from "../fitting/fit.ts";
import type { FitContext } from "../specs/context.ts";
import type { Executor, FitResult, FitTask } from "../specs/executor.ts";
import { kindsIn } from "../specs/spec.ts";
import { runTasks } from "./task.ts";

/** Long enough for networks to train together, short enough to balance cores and show progress. */
const SECONDS_PER_JOB = 2;

function secondsFor({ spec, data, train }: FitTask): number {
  return expectedSeconds(spec, { ...sizeOfTable(data.table), rows: train?.length ?? data.table.rows });
}

/** The modules that define the tasks' kinds, unless one exists only in this process. */
export function modulesOf(tasks: readonly FitTask[]): string[] | undefined {
  const specs = new Set(tasks.flatMap(({ spec, data }) => [spec, ...data.oversamplers]));
  const modules = [...kindsIn([...specs])].map(({ definition }) => definition.module);
  return modules.every((url) => url !== undefined) ? [...new Set(modules)] : undefined;
}

async function runElsewhere(
  executor: Executor,
  modules: readonly string[],
  tasks: readonly FitTask[],
  context: FitContext,
): Promise<FitResult[]> {
  const outcome = await executor.run({ modules, tasks, backend: context.backend });
  if ("inputError" in outcome) throw new InputError(outcome.inputError);
  for (const notice of outcome.notices) context.onNotice(notice);
  return outcome.results;
}

/** Runs independent fits, on the executor if that is worth its cost. Where they run never changes a result. */
export async function fitAll(tasks: readonly FitTask[], context: FitContext): Promise<FitResult[]> {
  if (tasks.length === 0) return [];
  // A lone fit stays here, where its members can be shared out.
  if (tasks.length === 1) return runTasks(tasks, context);

  const { executor, onProgress } = context;
  const seconds = sumOf(tasks.map(secondsFor));
  const modules = executor && seconds > executor.leastSeconds && modulesOf(tasks);
  if (!modules && !onProgress) return runTasks(tasks, { ...context, executor: undefined });

  const workers = modules ? executor.workers : 1;
  const count = Math.min(tasks.length, workers * Math.ceil(seconds / workers / SECONDS_PER_JOB));
  const jobs = evenRuns(tasks, count);

  const started = performance.now();
  let finished = 0;
  onProgress?.({ done: 0, expectedSeconds: seconds / workers });
  async function run(job: readonly FitTask[]): Promise<FitResult[]> {
    const results = await (modules
      ? runElsewhere(executor, modules, job, context)
      : runTasks(job, { ...context, executor: undefined, onProgress: undefined }));
    finished++;
    const secondsPerRound = (performance.now() - started) / 1000 / Math.ceil(finished / workers);
    onProgress?.({ done: finished / count, expectedSeconds: secondsPerRound * Math.ceil(count / workers) });
    return results;
  }

  const results: FitResult[][] = [];
  if (modules) results.push(...(await Promise.all(jobs.map(run))));
  else for (const job of jobs) results.push(await run(job));
  return results.flat();
}
