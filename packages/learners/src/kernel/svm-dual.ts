import { type Dataset, numbersOf, type Table } from "@islet/core";
import { indicesWhere, take } from "@islet/numeric";
import { packTiles, padded } from "@islet/numeric/kernels";
import { withKernels } from "../kernels.ts";
import { type GaussianSums, gaussianSums } from "./gaussian-sums.ts";

export interface SupportVectors extends GaussianSums {
  readonly intercept: number;
}

const CACHE_BYTES = 200e6;
const STEPS_PER_ROW = 2000;

export function decisionValues(model: SupportVectors, table: Table): Float64Array {
  return gaussianSums(model, numbersOf(table))[0].map((sum) => sum + model.intercept);
}

/** The mean residual of the rows on the margin or, if there are none, the middle of what the others allow. */
function interceptOf(coefficients: Float64Array, residuals: Float64Array, limits: Float64Array): number {
  const bounds = [-Infinity, Infinity];
  let total = 0;
  let count = 0;
  limits.forEach((limit, row) => {
    const canRise = coefficients[row] < Math.max(limit, 0);
    const canFall = coefficients[row] > Math.min(limit, 0);
    if (canRise) bounds[0] = Math.max(bounds[0], residuals[row]);
    if (canFall) bounds[1] = Math.min(bounds[1], residuals[row]);
    if (!canRise || !canFall) return;
    total += residuals[row];
    count++;
  });
  return count > 0
    ? total / count
    : (bounds.find(Number.isFinite) ?? 0) / 2 + (bounds.findLast(Number.isFinite) ?? 0) / 2;
}

/**
 * Lends a solver of the RBF machine's dual until `use` returns. Each solution starts from the last,
 * scaled to the new cost. It gives nothing unless it converges.
 */
export function withDualSolver<Result>(
  { table, labels, weights }: Dataset,
  gamma: number,
  use: (attempt: (cost: number, tolerance: number) => SupportVectors | undefined) => Result,
): Result {
  const columns = numbersOf(table);
  const rows = padded(table.rows, 16);
  const slots = Math.min(rows, Math.floor(CACHE_BYTES / 4 / rows));
  const layout = {
    x: [Float32Array, rows * columns.length],
    rowSlots: [Int32Array, rows],
    slotRows: [Int32Array, slots],
    coefficients: [Float64Array, rows],
    residuals: [Float64Array, rows],
    limits: [Float64Array, rows],
    work: [Float32Array, 3 * rows],
    rowCache: [Float32Array, slots * rows, "uncleared"],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { coefficients, residuals, limits } = arrays;
    packTiles(columns, arrays.x);
    kernels.openDual({ ...arrays, count: rows, width: columns.length, kernelGamma: gamma, slots });
    let lastCost = Infinity;

    return use((cost, tolerance) => {
      for (let row = 0; row < table.rows; row++) {
        const side = 2 * labels[row] - 1;
        const share = limits[row] === 0 ? 0 : coefficients[row] / limits[row];
        limits[row] = side * cost * weights[row];
        coefficients[row] = share * limits[row];
        residuals[row] = side + (residuals[row] - side) * (cost / lastCost);
      }
      lastCost = cost;
      if (!kernels.solveDual({ ...arrays, tolerance, mostSteps: STEPS_PER_ROW * rows })) return undefined;
      const found = indicesWhere(table.rows, (row) => coefficients[row] !== 0);
      // With one class there is no support vector, and a row of no weight takes its place.
      const support = found.length > 0 ? found : Int32Array.of(0);
      return {
        points: columns.map((values) => take(values, support)),
        precisions: columns.map(() => gamma),
        values: [take(coefficients, support)],
        relative: false,
        intercept: interceptOf(coefficients, residuals, limits),
      };
    });
  });
}
