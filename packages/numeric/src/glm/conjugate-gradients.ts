import { dot } from "../arrays.ts";

const MOST_DIRECTIONS = 250;

/**
 * Solves (Hessian + ridge) step = descent by conjugate gradients, only as closely as a Newton step needs. `scales`
 * are the sizes of the columns, and `times` multiplies by the Hessian.
 */
export function conjugateStep(
  descent: Float64Array,
  ridges: Float64Array,
  scales: Float64Array,
  times: (direction: Float64Array) => Float64Array,
): Float64Array {
  const [step, scaled, direction] = [0, 1, 2].map(() => new Float64Array(descent.length));
  const rest = descent.slice();
  for (let count = 0, last = Infinity, gained = 0; count < MOST_DIRECTIONS; count++) {
    for (let at = 0; at < rest.length; at++) scaled[at] = rest[at] / (scales[at] + ridges[at] + 1e-30);
    const size = dot(rest, scaled);
    for (let at = 0; at < rest.length; at++) direction[at] = scaled[at] + (size / last) * direction[at];
    const bent = times(direction);
    for (let at = 1; at < rest.length; at++) bent[at] += ridges[at] * direction[at];
    const length = size / dot(direction, bent);
    if (!(length > 0 && length < Infinity)) break;
    for (let at = 0; at < rest.length; at++) {
      step[at] += length * direction[at];
      rest[at] -= length * bent[at];
    }
    gained += length * size;
    last = size;
    // Nash's test: the last direction gained little beside the mean of all.
    if ((count + 1) * length * size < 0.2 * gained) break;
  }
  return step;
}
