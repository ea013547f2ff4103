import type { FitContext } from "./context.ts";
import type { Dataset } from "./dataset.ts";
import { fitAll } from "./executor/fit-all.ts";
import type { FitResult } from "./executor/task.ts";
import type { FittedLearner } from "./kind.ts";
import { childSeed } from "./random.ts";
import type { LearnerSpec } from "./spec.ts";
import type { Split } from "./splits.ts";

/** Puts each split's risks in the places of its test rows. Rows that no split holds out are NaN. */
export function assembleRisks(
  rows: number,
  splits: readonly Split[],
  results: readonly FitResult[],
): Float64Array {
  const assembled = new Float64Array(rows).fill(Number.NaN);
  splits.forEach(({ test }, fold) => {
    const risks = results[fold].risks as Float64Array;
    for (let position = 0; position < test.length; position++) assembled[test[position]] = risks[position];
  });
  return assembled;
}

export interface OutOfFold {
  /** Each row's risk from a fit that never saw it. */
  readonly risks: Float64Array;
  /** The fit on all rows. */
  readonly fitted: FittedLearner;
}

/**
 * Out-of-fold risks, and a fit on all rows, for each learner. A learner has one seed in all of them, so
 * that what it draws at random, such as its columns, is the same throughout.
 */
export async function outOfFold(
  specs: readonly LearnerSpec[],
  data: Dataset,
  splits: readonly Split[],
  context: FitContext,
): Promise<OutOfFold[]> {
  const tasks = specs.flatMap((spec, member) => {
    const whole = { spec, data, seed: childSeed(context.seed, "member", member) };
    return [whole, ...splits.map((split) => ({ ...whole, ...split }))];
  });
  const results = await fitAll(tasks, context);
  const stride = splits.length + 1;
  return specs.map((_, member) => {
    const [whole, ...folds] = results.slice(member * stride, (member + 1) * stride);
    return { risks: assembleRisks(data.table.rows, splits, folds), fitted: whole.fitted as FittedLearner };
  });
}
