import pLimit from "p-limit";
import { type Dataset, takeRows } from "../dataset.ts";
import type { FitContext } from "../fitting/context.ts";
import { fitLearner } from "../fitting/fit.ts";
import { predictRisks } from "../fitting/fitted.ts";
import type { FittedLearner } from "../specs/kind.ts";
import type { LearnerSpec } from "../specs/spec.ts";
import { takeTableRows } from "../table.ts";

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

async function runTask(task: FitTask, context: FitContext): Promise<FitResult> {
  const { spec, data, seed, train, test, keep = !test } = task;
  const fitted = await fitLearner(spec, train ? takeRows(data, train) : data, { ...context, seed });
  const risks = test && (await predictRisks(fitted, takeTableRows(data.table, test)));
  return { fitted: keep ? fitted : undefined, risks };
}

/** Runs tasks in this process, as many at once as memory allows, so that their networks train together. */
export function runTasks(tasks: readonly FitTask[], context: FitContext): Promise<FitResult[]> {
  const { rows, columns } = tasks[0].data.table;
  const affordable = Math.floor(context.cellBudget / (rows * (columns.length + 4)));
  const concurrency = Math.max(1, Math.min(tasks.length, affordable));
  const shared = { ...context, cellBudget: context.cellBudget / concurrency };
  return pLimit(concurrency).map(tasks, (task) => runTask(task, shared));
}
