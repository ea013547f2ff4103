// Mean absolute SHAP values, from samples that represent rare values. A plain sample either misses the one patient in 200 who
// has had a stroke, or makes them one in 50.

import { type Column, cellsOf, type Table } from "@islet/core";
import {
  bounded,
  childSeed,
  createRandom,
  DEFAULT_SEED,
  dot,
  type Estimate,
  groupBy,
  meanOf,
  range,
  sampleOf,
  sumOf,
  variesOver,
  Z_95,
} from "@islet/numeric";
import type { Shap } from "./shap.ts";

interface Sample {
  readonly rows: Int32Array;
  /** The share of the table that each stands for. */
  readonly weights: Float64Array;
  readonly strata: readonly number[];
}

/** For a column of a few values, the rows that lack its commonest. */
function unusualRows(column: Column): number[] | undefined {
  if (column.type === "number" && variesOver(column.values, 3)) return undefined;
  const cells = cellsOf(column);
  const counts = new Map<number, number>();
  for (let row = 0; row < cells.length; row++) counts.set(cells[row], (counts.get(cells[row]) ?? 0) + 1);
  const [usual] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
  const rows: number[] = [];
  for (let row = 0; row < cells.length; row++) if (!Object.is(cells[row], usual)) rows.push(row);
  return rows;
}

/** So many rows show which values are rare. */
const ENOUGH_ROWS = 20_000;
const RARE_SHARE = 0.05;

/** The rows of each stratum. All but the last are for a rare value, and a row belongs to the rarest that it has. */
function strataOf(table: Table, most: number): Int32Array[] {
  const rare = table.columns
    .map((column) => unusualRows(column) ?? [])
    .filter(({ length }) => length > table.rows / ENOUGH_ROWS && length < RARE_SHARE * table.rows)
    .sort((a, b) => b.length - a.length)
    .slice(0, most);
  const stratumOf = new Int32Array(table.rows).fill(rare.length);
  for (const [stratum, rows] of rare.entries()) for (const row of rows) stratumOf[row] = stratum;
  return [...groupBy(range(table.rows), (row) => stratumOf[row])]
    .sort(([a], [b]) => a - b)
    .map(([, rows]) => new Int32Array(rows));
}

function drawFrom(strata: readonly Int32Array[], count: number, seed: number): Sample {
  const total = sumOf(strata.map(({ length }) => length));
  const least = count >= total ? Infinity : Math.max(1, Math.floor(count / 4 / strata.length));
  const sizes = strata.map(({ length }) => bounded(Math.round((count * length) / total), least, length));
  const last = strata.length - 1;
  sizes[last] = bounded(count - sumOf(sizes.slice(0, last)), 1, strata[last].length);
  const random = createRandom(seed);
  const drawn = strata
    .flatMap((rows, stratum) =>
      Array.from(sampleOf(rows, sizes[stratum], random), (row) => ({ row, stratum })),
    )
    .sort((a, b) => a.row - b.row);
  return {
    rows: Int32Array.from(drawn, ({ row }) => row),
    weights: Float64Array.from(drawn, ({ stratum }) => strata[stratum].length / total / sizes[stratum]),
    strata: drawn.map(({ stratum }) => stratum),
  };
}

/** The variance of a weighted mean, from the spread within each stratum. */
function samplingVariance(values: Float64Array, { weights, strata }: Sample): number {
  const variances = [...groupBy(strata.keys(), (at) => strata[at]).values()].map((rows) => {
    const mean = meanOf(rows.map((at) => values[at]));
    const spread = sumOf(rows.map((at) => (values[at] - mean) ** 2));
    // One row alone could be off by about its own size.
    const squares = rows.length > 1 ? (spread * rows.length) / (rows.length - 1) : mean ** 2;
    return squares * weights[rows[0]] ** 2;
  });
  return sumOf(variances);
}

export interface ImportanceOptions {
  readonly seed?: number;
  /** How many rows to explain, and how many stand for a typical patient. */
  readonly patients: number;
  readonly background: number;
}

export interface ShapImportance extends Shap {
  readonly rows: Int32Array;
  /** For each column, with a 95% interval for the luck of both samples. */
  readonly importances: readonly Estimate[];
}

/** `explain` gives the values of some of the table's rows, as `shap` does. */
export async function shapImportance(
  explain: (patients: Int32Array, background: Int32Array, weights: Float64Array) => Promise<Shap>,
  table: Table,
  options: ImportanceOptions,
): Promise<ShapImportance> {
  const { seed = DEFAULT_SEED } = options;
  const strata = strataOf(table, Math.floor(Math.min(options.patients, options.background) / 2));
  const [patients, background] = (["patients", "background"] as const).map((key) =>
    drawFrom(strata, options[key], childSeed(seed, key)),
  );
  const explained = await explain(patients.rows, background.rows, background.weights);
  const unsampled = (sample: Sample): number => 1 - sample.rows.length / table.rows;
  const importances = explained.values.map((values) => {
    const value = dot(values.map(Math.abs), patients.weights);
    // An odd background shifts all of a column's values one way, by about as much as an odd sample of that size would.
    const shift =
      (samplingVariance(values, patients) * patients.rows.length * unsampled(background)) /
      background.rows.length;
    const sway = Math.min(1, dot(values.map(Math.sign), patients.weights) ** 2 + shift / value ** 2) || 0;
    const half =
      Z_95 * Math.sqrt(samplingVariance(values.map(Math.abs), patients) * unsampled(patients) + sway * shift);
    return { value, low: Math.max(0, value - half), high: value + half };
  });
  return { ...explained, rows: patients.rows, importances };
}
