// Restricted cubic splines, with the basis, scaling and knots of Harrell's "Regression Modeling Strategies".
import { oneValuePerPatient, quantilesOf, variesOver } from "@islet/core";
import { add, cast, maximum, mul, sub, type Tensor } from "@islet/core/tensor";
import { z } from "zod";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

/** One added column: a weighted sum of cubes, each of the distance past a knot. */
type Term = readonly { readonly knot: number; readonly weight: number }[];

function termsOf(knots: readonly number[]): Term[] {
  const [penultimate, last] = knots.slice(-2);
  const scale = (last - knots[0]) ** -2;
  return knots.slice(0, -2).map((knot) => [
    { knot, weight: scale },
    { knot: penultimate, weight: (-scale * (last - knot)) / (last - penultimate) },
    { knot: last, weight: (scale * (penultimate - knot)) / (last - penultimate) },
  ]);
}

function cubePast(value: number, knot: number): number {
  // The positive part, with no branch to mispredict.
  const past = (value - knot + Math.abs(value - knot)) / 2;
  return past * past * past;
}

function valuesOf([a, b, c]: Term, given: Float32Array): Float32Array {
  const values = new Float32Array(given.length);
  for (let row = 0; row < values.length; row++) {
    const x = given[row];
    values[row] =
      cubePast(x, a.knot) * a.weight + cubePast(x, b.knot) * b.weight + cubePast(x, c.knot) * c.weight;
  }
  return values;
}

export const splines = defineColumnwise({
  kind: "splines",
  module: import.meta.url,
  summary: "Adds curved terms for each measurement: a cubic spline that is straight in its tails",
  options: z.object({
    knots: z.int().min(3).max(12).default(4).describe("Knots, at quantiles of the column"),
  }),
  actsOn: isMeasurement,
  fit({ knots: count }, { values }, { patients }) {
    if (!variesOver(values, count)) return undefined;
    const outer = count === 3 ? 0.1 : count <= 6 ? 0.05 : 0.025;
    const shares = Array.from({ length: count }, (_, at) => outer + (at * (1 - 2 * outer)) / (count - 1));
    const knots = [...new Set(quantilesOf(oneValuePerPatient(values, patients), shares))];
    return knots.length < 3 ? undefined : { knots };
  },
  apply: ({ knots }, column) => [
    column,
    ...termsOf(knots).map((term, at) => ({
      ...column,
      name: column.name + "'".repeat(at + 1),
      values: valuesOf(term, column.values),
    })),
  ],
  toGraph({ knots }, x) {
    const wide = cast(x, "float64");
    const cubeOf = (past: Tensor): Tensor => mul(mul(past, past), past);
    const cubes = new Map(knots.map((knot) => [knot, cubeOf(maximum(sub(wide, knot), 0))]));
    const sumOfTerm = (term: Term): Tensor =>
      term.map(({ knot, weight }) => mul(cubes.get(knot) as Tensor, weight)).reduce((a, b) => add(a, b));
    return [x, ...termsOf(knots).map((term) => cast(sumOfTerm(term), "float32"))];
  },
});
