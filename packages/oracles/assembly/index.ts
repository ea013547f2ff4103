// One row's part in the oracle's leave-one-out error. All is float32 but the outputs, matrices are one
// column after another, and `rows` is a multiple of 16.
import { exp, total } from "../../core/assembly/lanes";
import { distancesFrom } from "../../learners/assembly/distances";

/**
 * Writes each other group's kernel weight for `row`, the nearest at 1, and to float64 `sums` the weighted
 * sum of each of the `outputs` columns of `values`. Padding has a negative group.
 */
export function weighOthers(
  points: usize,
  rows: usize,
  columns: usize,
  groups: usize,
  row: usize,
  values: usize,
  outputs: usize,
  weights: usize,
  sums: usize,
): void {
  distancesFrom(points, rows, columns, row, weights);
  const own = v128.load32_splat(groups + row * 4);
  const far = f32x4.splat(f32.MAX_VALUE);
  let least = far;
  for (let at: usize = 0; at < rows * 4; at += 16) {
    const group = v128.load(groups + at);
    const distance = v128.bitselect(
      far,
      v128.load(weights + at),
      v128.or(i32x4.eq(group, own), i32x4.shr_s(group, 31)),
    );
    v128.store(weights + at, distance);
    least = f32x4.pmin(least, distance);
  }
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 1, 0, 3, 2));
  for (let at = weights; at < weights + rows * 4; at += 16) {
    const exponent = f32x4.sub(least, v128.load(at));
    // Far rows get exactly zero, which keeps later products out of the slow subnormal range.
    v128.store(at, v128.and(exp(exponent), f32x4.gt(exponent, f32x4.splat(-30))));
  }
  for (let output: usize = 0; output < outputs; output++) {
    let sum = f32x4.splat(0);
    const column = values + output * rows * 4;
    for (let at: usize = 0; at < rows * 4; at += 16)
      sum = f32x4.add(sum, f32x4.mul(v128.load(weights + at), v128.load(column + at)));
    store<f64>(sums + output * 8, total(sum));
  }
}

function addWeightedSquare(sum: v128, weight: v128, a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(weight, f32x4.mul(gap, gap)));
}

/**
 * Given the loss's `slopes` with respect to those sums, adds its gradient with respect to each log sigma
 * to float64 `gradient`. The points are already divided by sigma. It overwrites the weights.
 */
export function addGradient(
  points: usize,
  rows: usize,
  columns: usize,
  row: usize,
  values: usize,
  outputs: usize,
  weights: usize,
  slopes: usize,
  gradient: usize,
): void {
  for (let at: usize = 0; at < rows * 4; at += 16) {
    let slope = f32x4.splat(0);
    for (let output: usize = 0; output < outputs; output++) {
      slope = f32x4.add(
        slope,
        f32x4.mul(v128.load32_splat(slopes + output * 4), v128.load(values + output * rows * 4 + at)),
      );
    }
    v128.store(weights + at, f32x4.mul(slope, v128.load(weights + at)));
  }
  for (let column: usize = 0; column < columns; column++) {
    const others = points + column * rows * 4;
    const own = v128.load32_splat(others + row * 4);
    let a = f32x4.splat(0);
    let b = a;
    for (let at: usize = 0; at < rows * 4; at += 32) {
      a = addWeightedSquare(a, v128.load(weights + at), own, v128.load(others + at));
      b = addWeightedSquare(b, v128.load(weights + at, 16), own, v128.load(others + at, 16));
    }
    store<f64>(gradient + column * 8, load<f64>(gradient + column * 8) + 2 * <f64>total(f32x4.add(a, b)));
  }
}
