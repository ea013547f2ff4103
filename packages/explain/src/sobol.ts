import type { Table } from "@islet/core";
import { createRandom, DEFAULT_SEED, drawsBelow, type Estimate, sumOf, Z_95 } from "@islet/numeric";
import { columnAt, type ExplainOptions, type Predictor, risksWith } from "./predictor.ts";

export interface SobolOptions extends ExplainOptions {
  /** Made-up patients in each of the two base samples. */
  readonly samples?: number;
}

export interface SobolIndices {
  /** The share of the risk's variance that the column explains alone. */
  readonly firstOrder: Estimate;
  /** The share that involves it at all. */
  readonly total: Estimate;
}

/** The ratio of two means, with a 95% interval by the delta method. */
function ratioOfMeans(above: Float64Array, below: Float64Array): Estimate {
  const scale = sumOf(below);
  if (scale === 0) return { value: 0, low: 0, high: 0 };
  const value = sumOf(above) / scale;
  const half = (Z_95 * Math.sqrt(sumOf(above.map((term, row) => (term - value * below[row]) ** 2)))) / scale;
  return { value, low: value - half, high: value + half };
}

/**
 * Each column's Sobol indices, by Saltelli's (2010) and Jansen's estimators. As the indices require, columns
 * are drawn independently, each from its own values in the table.
 */
export async function sobol(
  predict: Predictor,
  table: Table,
  options: SobolOptions = {},
): Promise<SobolIndices[]> {
  const { samples = 4096, seed = DEFAULT_SEED, onProgress } = options;
  const random = createRandom(seed);
  const [first, second] = [0, 1].map(() =>
    table.columns.map((column) => columnAt(column, drawsBelow(random, table.rows, samples))),
  );
  const risksOf = async (columns: typeof first): Promise<Float64Array> =>
    new Float64Array(await predict({ rows: samples, columns }));
  const [a, b] = [await risksOf(first), await risksOf(second)];
  const mean = (sumOf(a) + sumOf(b)) / (2 * samples);
  const spread = a.map((risk, row) =>
    risk === b[row] && Math.abs(risk - mean) < 1e-12 ? 0 : ((risk - mean) ** 2 + (b[row] - mean) ** 2) / 2,
  );

  const indices: SobolIndices[] = [];
  for (const column of first.keys()) {
    const mixed = await risksWith(predict, { rows: samples, columns: first }, a, column, second[column]);
    const saltelli = mixed.map((risk, row) => (b[row] - mean) * (risk - a[row]));
    const jansen = mixed.map((risk, row) => (risk - a[row]) ** 2 / 2);
    indices.push({ firstOrder: ratioOfMeans(saltelli, spread), total: ratioOfMeans(jansen, spread) });
    onProgress?.(indices.length / first.length);
  }
  return indices;
}
