// One row's part in the oracle's leave-one-out error. All is float32 but the outputs, the points are in tiles,
// the values are one column after another, and `rows` is a multiple of 16.
import { Float32s, Float64s, Int32s } from "@islet/numeric/assembly/arrays";
import { exp, total } from "@islet/numeric/assembly/lanes";
import { addressOf, distancesFrom } from "@islet/numeric/assembly/tiles";

/**
 * Writes each other group's kernel weight for `row`, the nearest at 1, and to float64 `sums` the weighted
 * sum of each of the `outputs` columns of `values`. Padding has a negative group.
 */
export function weighOthers(
  points: Float32s,
  rows: usize,
  columns: usize,
  groups: Int32s,
  row: usize,
  values: Float32s,
  outputs: usize,
  weights: Float32s,
  sums: Float64s,
): void {
  distancesFrom(points, rows, columns, row, weights);
  const rowGroup = v128.load32_splat(groups + row * 4);
  const far = f32x4.splat(f32.MAX_VALUE);
  let least = far;
  for (let at: usize = 0; at < rows * 4; at += 16) {
    const group = v128.load(groups + at);
    const distance = v128.bitselect(
      far,
      v128.load(weights + at),
      v128.or(i32x4.eq(group, rowGroup), i32x4.shr_s(group, 31)),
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
    let a = f32x4.splat(0);
    let b = a;
    for (let at = weights, from = values + output * rows * 4; at < weights + rows * 4; at += 64, from += 64) {
      a = f32x4.add(a, f32x4.add(product(at, from), product(at + 16, from + 16)));
      b = f32x4.add(b, f32x4.add(product(at + 32, from + 32), product(at + 48, from + 48)));
    }
    store<f64>(sums + output * 8, total(f32x4.add(a, b)));
  }
}

function product(one: usize, other: usize): v128 {
  return f32x4.mul(v128.load(one), v128.load(other));
}

function weightedSquare(weight: v128, a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.mul(weight, f32x4.mul(gap, gap));
}

/**
 * Given the loss's `slopes` with respect to those sums, adds its gradient with respect to each log sigma
 * to float64 `gradient`. The points are already divided by sigma, and `lanes` has room for a vector for each column.
 */
export function addGradient(
  points: Float32s,
  rows: usize,
  columns: usize,
  row: usize,
  values: Float32s,
  outputs: usize,
  weights: Float32s,
  slopes: Float32s,
  lanes: Float32s,
  gradient: Float64s,
): void {
  const first = addressOf(points, columns, row);
  memory.fill(lanes, 0, columns * 16);
  for (let at: usize = 0; at < rows * 4; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let output: usize = 0, from = values + at; output < outputs; output++, from += rows * 4) {
      const slope = v128.load32_splat(slopes + output * 4);
      a = f32x4.add(a, f32x4.mul(slope, v128.load(from)));
      b = f32x4.add(b, f32x4.mul(slope, v128.load(from, 16)));
      c = f32x4.add(c, f32x4.mul(slope, v128.load(from, 32)));
      d = f32x4.add(d, f32x4.mul(slope, v128.load(from, 48)));
    }
    a = f32x4.mul(a, v128.load(weights + at));
    b = f32x4.mul(b, v128.load(weights + at, 16));
    c = f32x4.mul(c, v128.load(weights + at, 32));
    d = f32x4.mul(d, v128.load(weights + at, 48));
    // With many columns, most rows are far.
    if (!v128.any_true(f32x4.abs(v128.or(v128.or(a, b), v128.or(c, d))))) continue;
    let from = points + at * columns;
    for (let next = first, sum = lanes; sum < lanes + columns * 16; next += 64, from += 64, sum += 16) {
      const value = v128.load32_splat(next);
      const low = f32x4.add(
        weightedSquare(a, value, v128.load(from)),
        weightedSquare(b, value, v128.load(from, 16)),
      );
      const high = f32x4.add(
        weightedSquare(c, value, v128.load(from, 32)),
        weightedSquare(d, value, v128.load(from, 48)),
      );
      v128.store(sum, f32x4.add(v128.load(sum), f32x4.add(low, high)));
    }
  }
  for (let column: usize = 0; column < columns; column++) {
    const sum = <f64>total(v128.load(lanes + column * 16));
    store<f64>(gradient + column * 8, load<f64>(gradient + column * 8) + 2 * sum);
  }
}
