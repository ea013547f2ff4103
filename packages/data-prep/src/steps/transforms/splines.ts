// Restricted cubic splines, with the basis, scaling and knots of Harrell's "Regression Modeling Strategies".

import { inRawUnits } from "@islet/core/fitting";
import { quantilesOfPatients } from "@islet/core/schema";
import { add, cast, maximum, minimum, mul, sub, type Tensor } from "@islet/core/tensor";
import { math, variesOver } from "@islet/numeric";
import { z } from "zod";
import { defineColumnwise, isMeasurement } from "./columnwise.ts";

/** One added column: two weighted cubes up to the last knot, and a straight line beyond it. */
interface Piece {
  readonly knots: readonly [first: number, penultimate: number, last: number];
  readonly weights: readonly [first: number, penultimate: number];
  readonly slope: number;
}

/** Harrell's three cubes cancel beyond the last knot, and at huge values leave only rounding. So the line is written out. */
function piecesOf(knots: readonly number[]): Piece[] {
  const [penultimate, last] = knots.slice(-2);
  const scale = math.pow(last - knots[0], -2);
  return knots.slice(0, -2).map((knot) => ({
    knots: [knot, penultimate, last],
    weights: [scale, (-scale * (last - knot)) / (last - penultimate)],
    slope: 3 * scale * (last - knot) * (penultimate - knot),
  }));
}

function cubePast(value: number, knot: number): number {
  // The positive part, with no branch to mispredict.
  const past = (value - knot + Math.abs(value - knot)) / 2;
  return past * past * past;
}

function valuesOf(
  { knots: [first, penultimate, last], weights, slope }: Piece,
  given: Float32Array,
): Float32Array {
  const values = new Float32Array(given.length);
  for (let row = 0; row < values.length; row++) {
    const x = Math.min(given[row], last);
    values[row] =
      cubePast(x, first) * weights[0] + cubePast(x, penultimate) * weights[1] + (given[row] - x) * slope;
  }
  return values;
}

export const splines = defineColumnwise({
  kind: "splines",
  sklearn: { knots: "n_knots" },
  module: import.meta.url,
  summary: "Adds curved terms for each measurement: a cubic spline that is straight in its tails",
  options: z.object({
    knots: z.int().min(3).max(12).default(4).describe("Knots, at quantiles of the column"),
    columns: z.array(z.string()).optional().describe("Only these; by default, all"),
  }),
  actsOn: isMeasurement,
  fit({ knots: count, columns }, { name, values }, data) {
    // A curve could turn back, so a column with a sign stays straight.
    if (data.directions?.has(name) || !variesOver(values, count) || columns?.includes(name) === false)
      return undefined;
    const outer = count === 3 ? 0.1 : count <= 6 ? 0.05 : 0.025;
    const shares = Array.from({ length: count }, (_, at) => outer + (at * (1 - 2 * outer)) / (count - 1));
    const knots = [...new Set(quantilesOfPatients(values, shares, data))];
    return knots.length < 3 ? undefined : { knots };
  },
  apply: ({ knots }, column) => [
    column,
    ...piecesOf(knots).map((piece, at) => ({
      ...column,
      name: column.name + "'".repeat(at + 1),
      values: valuesOf(piece, column.values),
    })),
  ],
  terms({ knots }, term) {
    const raw = knots.map((knot) => inRawUnits(term, knot));
    const curves = raw.slice(0, -2).map((_, knot) => ({
      name: term.name + "'".repeat(knot + 1),
      expression: { type: "spline", of: term.expression, knots: raw, knot } as const,
      centre: 0,
      spread: term.spread,
    }));
    return [term, ...curves];
  },
  toGraph({ knots }, x) {
    const wide = cast(x, "float64");
    const within = minimum(wide, knots[knots.length - 1]);
    const beyond = sub(wide, within);
    const cubeOf = (past: Tensor): Tensor => mul(mul(past, past), past);
    const cubes = knots.map((knot) => cubeOf(maximum(sub(within, knot), 0)));
    const graphOf = ({ weights, slope }: Piece, at: number): Tensor =>
      add(add(mul(cubes[at], weights[0]), mul(cubes[knots.length - 2], weights[1])), mul(beyond, slope));
    return [x, ...piecesOf(knots).map((piece, at) => cast(graphOf(piece, at), "float32"))];
  },
});
