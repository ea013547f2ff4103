import { add, cast, constant, gather, less, mul, sub, sum, type Tensor } from "@islet/core/tensor";
import { countBelow } from "@islet/numeric";

/** A function that is flat outside its knots, and straight between them. It may jump at a knot. */
export interface Piecewise {
  /** Distinct and ascending. */
  readonly knots: Float64Array;
  /** For each piece: below the first knot, on it, between it and the next, on that, and so on. */
  readonly origins: Float64Array;
  readonly levels: Float64Array;
  readonly slopes: Float64Array;
}

export interface Knot {
  readonly x: number;
  readonly y: number;
  /** The limits from the left and from the right, where they are not y. */
  readonly before?: number;
  readonly after?: number;
}

export function piecewiseThrough(knots: readonly Knot[]): Piecewise {
  const pieces = [{ origin: 0, level: knots[0].y, slope: 0 }];
  knots.forEach(({ x, y, after = y }, at) => {
    const next = knots[at + 1];
    const slope = next ? ((next.before ?? next.y) - after) / (next.x - x) : 0;
    pieces.push({ origin: x, level: y, slope: 0 }, { origin: x, level: next ? after : y, slope });
  });
  return {
    knots: new Float64Array(knots.map(({ x }) => x)),
    origins: new Float64Array(pieces.map(({ origin }) => origin)),
    levels: new Float64Array(pieces.map(({ level }) => level)),
    slopes: new Float64Array(pieces.map(({ slope }) => slope)),
  };
}

export function piecewiseAt({ knots, origins, levels, slopes }: Piecewise, x: number): number {
  const below = countBelow(knots, x, false);
  const piece = 2 * below + Number(knots[below] === x);
  return levels[piece] + slopes[piece] * (x - origins[piece]);
}

/** [N, 1] to [N, 1], in double precision. */
export function piecewiseGraph({ knots, origins, levels, slopes }: Piecewise, input: Tensor): Tensor {
  const x = cast(input, "float64");
  const all = constant(knots, [1, knots.length], "float64");
  const count = (test: Tensor): Tensor => sum(cast(test, "float32"), 1);
  const piece = cast(add(sub(count(less(all, x)), count(less(x, all))), knots.length), "int64");
  const lookUp = (values: Float64Array): Tensor =>
    gather(constant(values, [values.length], "float64"), piece);
  return add(lookUp(levels), mul(lookUp(slopes), sub(x, lookUp(origins))));
}
