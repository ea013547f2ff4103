import { defineLearner, numbersOf } from "@islet/core";
import { InputError } from "@islet/core/errors";
import {
  ANY,
  cast,
  constant,
  createNode,
  div,
  gather,
  integers,
  mul,
  sqrt,
  sub,
  sum,
  type Tensor,
} from "@islet/core/tensor";
import { nearestNeighbours } from "@islet/numeric";
import { z } from "zod";
import { closenessGraph } from "./gaussian-sums.ts";
import { refuseLargeTable } from "./size-limit.ts";

export const knn = defineLearner({
  kind: "knn",
  sklearn: { neighbours: "n_neighbors", weighting: "weights" },
  module: import.meta.url,
  summary: "The share of positives among the nearest training rows",
  options: z.object({
    neighbours: z.int().min(1).default(15).describe("How many rows vote"),
    weighting: z
      .enum(["uniform", "distance"])
      .default("uniform")
      .describe("Whether nearer rows count for more"),
  }),
  space: {
    neighbours: { choices: [3, 5, 9, 15, 25, 45, 75] },
    weighting: { choices: ["uniform", "distance"] },
  },
  storesRows: true,
  countsRows: true,
  seconds: (_, { rows, columns }) => rows * columns * (2e-8 + rows * 5e-12),

  fit({ neighbours, weighting }, { table, labels, weights, counts }) {
    if (counts)
      throw new InputError(
        "knn takes the nearest rows, and with `counts` a row is many patients. Use pnn, which weighs them.",
      );
    refuseLargeTable("knn", table, 500_000);
    const points = numbersOf(table);
    // Above the rounding error of the graph's distances, so that an exact match is never below zero there.
    const offset = 1e-8 * points.reduce((total, values) => total + values[0] ** 2, 1);
    const count = Math.min(neighbours, table.rows);
    return { points, labels, weights, offset, count, byDistance: weighting === "distance" };
  },

  predict({ points, labels, weights, offset, count, byDistance }, table) {
    const { rows, distances } = nearestNeighbours(points, numbersOf(table), count, offset);
    return new Float64Array(table.rows).map((_, query) => {
      let positive = 0;
      let total = 0;
      for (let at = query * count; at < (query + 1) * count; at++) {
        const vote = weights[rows[at]] / (byDistance ? Math.sqrt(distances[at]) : 1);
        positive += vote * labels[rows[at]];
        total += vote;
      }
      return positive / total;
    });
  },

  toGraph({ points, labels, weights, offset, count, byDistance }, { columns }) {
    const closeness = closenessGraph({ points, precisions: points.map(() => 1) }, columns);
    // Rounded to single precision, as in process, so that both see the same ties; TopK then takes the earlier row.
    const all = cast(sub(offset, closeness), "float32");
    const types = (["float32", "int64"] as const).map((type) => ({ type, shape: [ANY, count] }));
    const [distances, rows] = createNode("TopK", [all, integers([count])], types, { largest: 0 });
    const ofNeighbours = (values: ArrayLike<number>): Tensor =>
      gather(constant(values, [values.length], "float64"), rows);
    const votes = byDistance
      ? div(ofNeighbours(weights), sqrt(cast(distances, "float64")))
      : ofNeighbours(weights);
    return div(sum(mul(votes, ofNeighbours(labels)), 1), sum(votes, 1));
  },
});
