// Coordinate descent creeps where columns are nearly collinear. Once it has found which coefficients are not zero, one solve finishes the job.
import { dot, indicesWhere } from "../arrays.ts";
import { padded } from "../kernels/packing.ts";
import { type Gram, ridgeSolver, rowOfGram } from "./cholesky.ts";
import { lassoAt, type Penalty, ridgeAt, signAt } from "./coordinate-descent.ts";

function gramAmong({ values, width }: Gram, active: Int32Array): Gram {
  const [size, narrow] = [active.length, padded(active.length)];
  const kept = new Float64Array(narrow * narrow);
  for (let i = 0; i < size; i++)
    for (let j = 0; j < size; j++) kept[i * narrow + j] = values[active[i] * width + active[j]];
  return { values: kept, size, width: narrow };
}

/** From `guess`, the minimum of the quadratic model around `point` at which no coefficient has changed its sign. `descent` is the slope at `point`. */
export function solvedOnActiveSet(
  guess: Float64Array,
  point: Float64Array,
  descent: Float64Array,
  gram: Gram,
  penalty: Penalty,
): Float64Array {
  const target = guess.slice();
  const lassoOf = (at: number): number => (at === 0 ? 0 : lassoAt(penalty, at));
  const stopsAtZero = (at: number): boolean => lassoOf(at) > 0 || signAt(penalty, at) !== 0;
  // Each round but the last takes one coefficient to zero.
  for (;;) {
    const active = indicesWhere(target.length, (at) => target[at] !== 0 || !stopsAtZero(at));
    const moved = target.map((value, at) => value - point[at]);
    const slopes = Float64Array.from(
      active,
      (at) =>
        descent[at] -
        dot(moved, rowOfGram(gram, at)) -
        ridgeAt(penalty, at) * target[at] -
        lassoOf(at) * Math.sign(target[at]),
    );
    const step = ridgeSolver(gramAmong(gram, active), (place) => ridgeAt(penalty, active[place]))(slopes);
    let [length, zeroed] = [1, -1];
    for (const [place, at] of active.entries()) {
      const toZero = -target[at] / step[place];
      if (stopsAtZero(at) && toZero > 0 && toZero < length) [length, zeroed] = [toZero, at];
    }
    for (const [place, at] of active.entries()) target[at] += length * step[place];
    if (zeroed < 0) return target;
    target[zeroed] = 0;
  }
}
