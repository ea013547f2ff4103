import { type Dataset, numbersOf, renumberGroups } from "@islet/core";
import { bounded, createRandom, math, range, sampleOf, sumOf, take } from "@islet/numeric";
import { loadKernels, packColumns, packTiles, padded } from "@islet/numeric/kernels";

import { Kernels, WASM } from "./kernels.generated.ts";

const withKernels = loadKernels({ WASM, Kernels });

/** Well above what the far rows add to a sum in single precision. */
export const LEAST_ERROR = 1e-15;
const LOG_SIGMA_BOUND = 8;
/** So many rows estimate the error of a larger table. */
const MOST_JUDGED = 2000;

/** Each member's weighted squared error on each known row. */
export function weightedErrors({ labels, weights }: Dataset, risks: readonly Float64Array[]): Float64Array[] {
  return risks.map((ofMember) => ofMember.map((risk, row) => weights[row] * (labels[row] - risk) ** 2));
}

export interface ErrorAndGradient {
  readonly error: number;
  readonly gradient: Float64Array;
}

/**
 * Lends a function from log sigmas to the oracle's mean squared error, with each row judged by the other
 * groups' rows alone. `risks` holds each member's out-of-fold risks.
 */
export function withOracleError<Result>(
  data: Dataset,
  risks: readonly Float64Array[],
  seed: number,
  use: (errorAt: (logSigmas: Float64Array) => ErrorAndGradient) => Result,
): Result {
  const { table, labels, weights: rowWeights } = data;
  const [rows, columns, members] = [padded(table.rows, 16), numbersOf(table), risks.length];
  const judged = sampleOf(range(table.rows), Math.min(table.rows, MOST_JUDGED), createRandom(seed));
  const totalWeight = sumOf(take(rowWeights, judged));
  const layout = {
    points: [Float32Array, rows * columns.length],
    groups: [Int32Array, rows],
    values: [Float32Array, rows * members],
    weights: [Float32Array, rows],
    sums: [Float64Array, members],
    slopes: [Float32Array, members],
    lanes: [Float32Array, 4 * columns.length],
    gradient: [Float64Array, columns.length],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { points, groups, values, sums, slopes, gradient } = arrays;
    groups.fill(-1).set(renumberGroups(data.groups).ids);
    packColumns(weightedErrors(data, risks), rows, values);
    // One object serves every call, since spreading a new one costs more than a kernel does.
    const given = { ...arrays, rows, columns: columns.length, outputs: members, row: 0 };

    return use((logSigmas) => {
      const scales = logSigmas.map((logSigma) => math.exp(-logSigma));
      packTiles(columns, points, scales);
      gradient.fill(0);
      let error = 0;
      for (const row of judged) {
        given.row = row;
        kernels.weighOthers(given);
        // The kernel's own total divides every member's error alike, and so cancels.
        const trusts = Array.from(sums, (sum) => 1 / Math.max(sum, LEAST_ERROR));
        const total = sumOf(trusts);
        const risk = trusts.reduce((sum, trust, member) => sum + trust * risks[member][row], 0) / total;
        const share = rowWeights[row] / totalWeight;
        error += share * (risk - labels[row]) ** 2;
        trusts.forEach((trust, member) => {
          const floored = sums[member] <= LEAST_ERROR;
          slopes[member] = floored
            ? 0
            : (2 * share * (risk - labels[row]) * (risk - risks[member][row]) * trust * trust) / total;
        });
        kernels.addGradient(given);
      }
      return { error, gradient: gradient.slice() };
    });
  });
}

/** Resilient propagation from zero, which needs no scale for the gradient. Returns the best log sigmas seen. */
export function trainSigmas(
  data: Dataset,
  risks: readonly Float64Array[],
  iterations: number,
  seed: number,
): Float64Array {
  return withOracleError(data, risks, seed, (errorAt) => {
    let logSigmas: Float64Array = new Float64Array(data.table.columns.length);
    let best = { logSigmas, error: Infinity };
    const steps = logSigmas.map(() => 0.2);
    const lastSigns = logSigmas.slice();
    for (let iteration = 0; iteration < iterations; iteration++) {
      const { error, gradient } = errorAt(logSigmas);
      if (error < best.error) best = { logSigmas, error };
      logSigmas = logSigmas.map((logSigma, column) => {
        const sign = Math.sign(gradient[column]) || 0;
        const agreement = sign * lastSigns[column];
        steps[column] *= agreement > 0 ? 1.2 : agreement < 0 ? 0.5 : 1;
        lastSigns[column] = agreement < 0 ? 0 : sign;
        return bounded(logSigma - lastSigns[column] * steps[column], -LOG_SIGMA_BOUND, LOG_SIGMA_BOUND);
      });
    }
    return best.logSigmas;
  });
}
