import { padded } from "../kernels/packing.ts";
import type { Outcomes } from "../log-loss.ts";
import { BLOCK_ROWS, blockBuffers } from "./buffers.ts";

function blockOf<Values extends Float32Array | Float64Array>(all: Values, start: number): Values {
  return all.length <= BLOCK_ROWS ? all : (all.subarray(start, start + BLOCK_ROWS) as Values);
}

/** Copies a block in, and returns its rows, padded with missing values. */
function loadBlock(all: Float32Array, start: number, values: Float32Array): number {
  const block = blockOf(all, start);
  values.set(block);
  for (let row = block.length; row < padded(block.length); row++) values[row] = Number.NaN;
  return padded(block.length);
}

export interface Moments {
  readonly mean: number;
  readonly variance: number;
  /** The weight of the rows that have a value. */
  readonly weight: number;
}

/** The weighted mean and population variance of the values that are present; NaN if none is. Weights are 1 by default. */
export function momentsOf(column: Float32Array, rowWeights?: Float64Array): Moments {
  const { values, weights, results, kernels } = blockBuffers();
  // Measured from one of the values, so that one pass loses no precision and a constant has no variance.
  let first = 0;
  while (first < column.length && (Number.isNaN(column[first]) || rowWeights?.[first] === 0)) first++;
  const origin = column[first] ?? 0;
  results[0] = results[1] = results[2] = 0;
  if (!rowWeights) weights.fill(1, 0, column.length);
  for (let start = 0; start < column.length; start += BLOCK_ROWS) {
    if (rowWeights) weights.set(blockOf(rowWeights, start));
    kernels.addMoments({ values, weights, rows: loadBlock(column, start, values), origin, sums: results });
  }
  const shift = results[1] / results[0];
  const variance = Math.max(0, results[2] / results[0] - shift * shift);
  return { mean: origin + shift, variance, weight: results[0] };
}

/** The weight of the missing values, and then that of the values up to each of the ascending edges, and above the last. */
export function binnedWeights(column: Float32Array, rowWeights: Float64Array, edges: number[]): number[] {
  const { values, weights, kernels } = blockBuffers();
  const bounds = [-Infinity, ...edges, Infinity];
  const totals = bounds.map(() => 0);
  for (let start = 0; start < column.length; start += BLOCK_ROWS) {
    const block = blockOf(rowWeights, start);
    const rows = loadBlock(column, start, values);
    weights.fill(0, block.length, rows).set(block);
    for (let at = 0; at < bounds.length; at++)
      totals[at] += kernels.weightNotAbove({ values, weights, rows, edge: bounds[at] });
  }
  return totals.map((total, at) => total - (totals[at - 1] ?? 0));
}

/** The weights for `momentsOf` the negative rows, and those for the positive ones. */
export function classWeightsOf({ labels, weights }: Outcomes): Float64Array[] {
  const [negative, positive] = [new Float64Array(labels.length), new Float64Array(labels.length)];
  for (let row = 0; row < labels.length; row++) {
    positive[row] = weights[row] * labels[row];
    negative[row] = weights[row] - positive[row];
  }
  return [negative, positive];
}

/** The least and greatest values that are present, or Infinity and -Infinity, and how many are. */
export function extentOf(column: Float32Array): [least: number, greatest: number, present: number] {
  const { values, results, kernels } = blockBuffers();
  results[0] = Infinity;
  results[1] = -Infinity;
  let present = 0;
  for (let start = 0; start < column.length; start += BLOCK_ROWS)
    present += kernels.widenExtent({ values, rows: loadBlock(column, start, values), ends: results });
  return [results[0], results[1], present];
}

/** Whether the values that are present take more than `most` different values. That is a few, and below a block's rows. */
export function variesOver(values: Float32Array, most: number): boolean {
  return countDistinct(values, most) > most;
}

/** The distinct values that are present, in ascending order, unless there are more than `most`. */
export function fewValuesOf(values: Float32Array, most: number): number[] | undefined {
  const count = countDistinct(values, most);
  return count > most ? undefined : [...blockBuffers().spare.slice(0, count).sort()];
}

/** It leaves them in the spare buffer, and stops past `most`. */
function countDistinct(column: Float32Array, most: number): number {
  const { values, spare, kernels } = blockBuffers();
  let count = 0;
  for (let start = 0; start < column.length && count <= most; start += BLOCK_ROWS)
    count = kernels.gatherDistinct({
      values,
      rows: loadBlock(column, start, values),
      seen: spare,
      count,
      most,
    });
  return count;
}

export function presentCount(values: Float32Array): number {
  const [, , present] = extentOf(values);
  return present;
}

export function hasMissing(values: Float32Array): boolean {
  return presentCount(values) < values.length;
}

/** (column - centre) / spread, rounded after each step as a graph would. */
export function rescaled(
  column: Float32Array,
  centre: number,
  spread: number,
  out: Float32Array = new Float32Array(column.length),
): Float32Array {
  const { values, kernels } = blockBuffers();
  for (let start = 0; start < column.length; start += BLOCK_ROWS) {
    kernels.rescale({ values, rows: loadBlock(column, start, values), centre, spread });
    out.set(values.subarray(0, Math.min(BLOCK_ROWS, column.length - start)), start);
  }
  return out;
}

export function missingRows(values: Float32Array): Int32Array {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) rows.push(row);
  return new Int32Array(rows);
}

export function presentValues(values: Float32Array): Float32Array {
  const present = new Float32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) present[count++] = values[row];
  return present.subarray(0, count);
}
