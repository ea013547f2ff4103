import type { Table } from "@islet/core";
import {
  auc,
  createRandom,
  DEFAULT_SEED,
  dot,
  type Estimate,
  range,
  rowLogLoss,
  shuffle,
  sumOf,
  Z_95,
} from "@islet/numeric";
import { columnAt, type ExplainOptions, type Predictor, risksWith } from "./predictor.ts";

export interface PermutationOptions extends ExplainOptions {
  readonly repeats?: number;
  readonly weights?: Float64Array;
}

export interface PermutationImportance {
  /** The rise in log loss when the column is shuffled, with a 95% interval over patients. */
  readonly logLoss: Estimate;
  /** The fall in AUC. */
  readonly auc: number;
}

export async function permutationImportance(
  predict: Predictor,
  table: Table,
  labels: Uint8Array,
  options: PermutationOptions = {},
): Promise<PermutationImportance[]> {
  const { repeats = 5, seed = DEFAULT_SEED, onProgress } = options;
  const { weights = new Float64Array(table.rows).fill(1) } = options;
  const random = createRandom(seed);
  const orders = Array.from({ length: repeats }, () => shuffle(range(table.rows), random));
  const intact = new Float64Array(await predict(table));
  const losses = intact.map((risk, row) => rowLogLoss(labels[row], risk));
  const intactAuc = auc(labels, intact, weights);

  const importances: PermutationImportance[] = [];
  for (const [at, column] of table.columns.entries()) {
    const rises = new Float64Array(table.rows);
    let fall = 0;
    for (const order of orders) {
      const risks = await risksWith(predict, table, intact, at, columnAt(column, order));
      for (let row = 0; row < rises.length; row++)
        if (risks[row] !== intact[row])
          rises[row] += (rowLogLoss(labels[row], risks[row]) - losses[row]) / repeats;
      fall += (intactAuc - auc(labels, risks, weights)) / repeats;
    }
    const value = dot(rises, weights) / sumOf(weights);
    const squares = rises.map((rise, row) => (weights[row] * (rise - value)) ** 2);
    const half = (Z_95 * Math.sqrt(sumOf(squares))) / sumOf(weights);
    importances.push({ logLoss: { value, low: value - half, high: value + half }, auc: fall });
    onProgress?.(importances.length / table.columns.length);
  }
  return importances;
}
