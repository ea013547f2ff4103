import {
  auc,
  cellsOf,
  createRandom,
  DEFAULT_SEED,
  range,
  rowLogLoss,
  shuffle,
  sumOf,
  type Table,
  take,
  Z_95,
} from "@islet/core";
import { type ExplainOptions, type Interval, type Predictor, withCells } from "./predictor.ts";

export interface PermutationOptions extends ExplainOptions {
  readonly repeats?: number;
}

export interface PermutationImportance {
  /** The rise in log loss when the column is shuffled, with a 95% interval over patients. */
  readonly logLoss: Interval;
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
  const random = createRandom(seed);
  const orders = Array.from({ length: repeats }, () => shuffle(range(table.rows), random));
  const intact = Float64Array.from(await predict(table));
  const intactAuc = auc(labels, intact);

  const importances: PermutationImportance[] = [];
  for (const [at, column] of table.columns.entries()) {
    const rises = new Float64Array(table.rows);
    let fall = 0;
    for (const order of orders) {
      const columns = table.columns.with(at, withCells(column, take(cellsOf(column), order)));
      const risks = Float64Array.from(await predict({ ...table, columns }));
      for (let row = 0; row < rises.length; row++)
        rises[row] += (rowLogLoss(labels[row], risks[row]) - rowLogLoss(labels[row], intact[row])) / repeats;
      fall += (intactAuc - auc(labels, risks)) / repeats;
    }
    const value = sumOf(rises) / table.rows;
    const half = (Z_95 * Math.sqrt(sumOf(rises.map((rise) => (rise - value) ** 2)))) / table.rows;
    importances.push({ logLoss: { value, low: value - half, high: value + half }, auc: fall });
    onProgress?.(importances.length / table.columns.length);
  }
  return importances;
}
