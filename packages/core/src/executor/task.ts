import pLimit from "p-limit";
import { takeRows } from "../dataset.ts";
import { fitLearner, sizeOfTable } from "../fitting/fit.ts";
import { predictRisks } from "../fitting/fitted.ts";
import type { FitContext } from "../specs/context.ts";
import type { FitResult, FitTask } from "../specs/executor.ts";
import { takeTableRows } from "../table.ts";

async function runTask(task: FitTask, context: FitContext): Promise<FitResult> {
  const { spec, data, seed, train, test, keep = !test } = task;
  const fitted = await fitLearner(spec, train ? takeRows(data, train) : data, { ...context, seed });
  // The bootstrap tests every row, and a copy of them all would cost as much as the prediction.
  const isWhole = test?.length === data.table.rows && test.every((row, at) => row === at);
  const risks = test && (await predictRisks(fitted, isWhole ? data.table : takeTableRows(data.table, test)));
  return { fitted: keep ? fitted : undefined, risks };
}

/** Runs tasks in this process, as many at once as memory allows, so that their networks train together. */
export function runTasks(tasks: readonly FitTask[], context: FitContext): Promise<FitResult[]> {
  const { rows, columns } = sizeOfTable(tasks[0].data.table);
  const affordable = Math.floor(context.cellBudget / (rows * (columns + 4)));
  const concurrency = Math.max(1, Math.min(tasks.length, affordable));
  const shared = { ...context, cellBudget: context.cellBudget / concurrency };
  return pLimit(concurrency).map(tasks, (task) => runTask(task, shared));
}
