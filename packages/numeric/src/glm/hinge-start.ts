import { dot, range, sumOf } from "../arrays.ts";
import { momentsOf, rescaled } from "../columns/statistics.ts";
import { withKernels } from "../kernels/loaded.ts";
import { packRowMajor, padded } from "../kernels/packing.ts";
import { createRandom, shuffle } from "../random.ts";
import { gramOf } from "./gram.ts";
import type { LinearModel } from "./linear-model.ts";
import type { LogisticProblem } from "./logistic-solver.ts";

const MOST_SWEEPS = 300;
const TOLERANCE = 1e-4;

/**
 * Nearly the squared hinge's solution, by coordinate descent on its dual (Hsieh and others, 2008), with a multiplier
 * for the intercept. With more columns than rows, Newton steps from afar find the margin's rows only a few at a time.
 */
export function hingeStart({ columns, labels, weights }: LogisticProblem, l2: number): LinearModel {
  const means = columns.map((values) => momentsOf(values).mean);
  const [count, size] = [labels.length, padded(columns.length)];
  const centred = packRowMajor(
    columns.map((values, at) => rescaled(values, means[at], 1)),
    size,
  );
  const rows = Array.from(labels, (_, row) => centred.subarray(row * size, (row + 1) * size));
  const { values, width } = gramOf(rows, new Float64Array(size).fill(1));
  // How hard the shares are pushed to sum to zero.
  const stiffness = sumOf(rows.map((_, row) => values[row * width + row])) / count ** 2;
  const layout = {
    x: [Float32Array, centred.length, centred],
    products: [Float32Array, values.length, values],
    shares: [Float64Array, width],
    out: [Float64Array, size],
  } as const;

  return withKernels(layout, ({ x, products, shares, out }, kernels) => {
    const [order, random] = [range(count), createRandom(0)];
    let [intercept, total] = [0, 0];
    for (let sweep = 0, worst = Infinity; sweep < MOST_SWEEPS && worst > TOLERANCE; sweep++) {
      worst = 0;
      for (const row of shuffle(order, random)) {
        if (weights[row] === 0) continue;
        const side = 2 * labels[row] - 1;
        const slack = l2 / (2 * weights[row]);
        const ofRow = products.subarray(row * width);
        kernels.dotColumns({ x: ofRow, rows: width, columns: 1, vector: shares, out });
        const curvature = ofRow[row] + stiffness + slack;
        const slope = side - out[0] - intercept - stiffness * total - slack * shares[row];
        const move = side * Math.max(0, side * (shares[row] + slope / curvature)) - shares[row];
        worst = Math.max(worst, Math.abs(move) * curvature);
        shares[row] += move;
        total += move;
      }
      intercept += stiffness * total;
    }
    kernels.combineColumns({ x, rows: size, columns: count, coefficients: shares, out });
    const coefficients = out.slice(0, columns.length);
    return { intercept: intercept - dot(coefficients, means), coefficients };
  });
}
