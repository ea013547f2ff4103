// Sequential minimal optimisation with second-order pair selection (Fan, Chen and Lin, 2005). A row's
// coefficient is its multiplier times its label, and its residual is its label less its decision value.
import { Float32s, Float64s, Int32s } from "@islet/numeric/assembly/arrays";
import { exp, loadWide } from "@islet/numeric/assembly/lanes";
import { distancesFrom } from "@islet/numeric/assembly/tiles";

let points: usize = 0;
let rows: usize = 0;
let columns: usize = 0;
let gamma: f32 = 0;
let cache: usize = 0;
let cacheRows: usize = 0;
let slotOfRow: usize = 0;
let rowOfSlot: usize = 0;
let nextSlot: usize = 0;

/** The cache holds `slots` float32 rows of the kernel. The two int32 maps start zeroed, and count from 1. */
export function openDual(
  x: Float32s,
  count: usize,
  width: usize,
  kernelGamma: f32,
  rowCache: Float32s,
  slots: usize,
  rowSlots: Int32s,
  slotRows: Int32s,
): void {
  points = x;
  rows = count;
  columns = width;
  gamma = kernelGamma;
  cache = rowCache;
  cacheRows = slots;
  slotOfRow = rowSlots;
  rowOfSlot = slotRows;
  nextSlot = 0;
}

/** One row of the kernel. The oldest in the cache makes way, unless it is `inUse`. */
function kernelRow(row: usize, inUse: usize): usize {
  const known = <usize>load<u32>(slotOfRow + row * 4);
  if (known) return cache + (known - 1) * rows * 4;
  if (cache + nextSlot * rows * 4 === inUse) nextSlot = (nextSlot + 1) % cacheRows;
  const evicted = <usize>load<u32>(rowOfSlot + nextSlot * 4);
  if (evicted) store<u32>(slotOfRow + (evicted - 1) * 4, 0);
  store<u32>(rowOfSlot + nextSlot * 4, row + 1);
  store<u32>(slotOfRow + row * 4, nextSlot + 1);
  const out = cache + nextSlot * rows * 4;
  nextSlot = (nextSlot + 1) % cacheRows;
  distancesFrom(points, rows, columns, row, out);
  for (let at = out; at < out + rows * 4; at += 16)
    v128.store(at, exp(f32x4.mul(v128.load(at), f32x4.splat(-gamma))));
  return out;
}

/** The position of the largest of four lanes' own best. Ties go to the earlier row. */
function bestOf(values: v128, positions: v128): usize {
  const other = v128.shuffle<f32>(values, values, 2, 3, 0, 1);
  const pairs = f32x4.pmax(values, other);
  const best = f32x4.splat(max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1)));
  let found = v128.bitselect(positions, i32x4.splat(i32.MAX_VALUE), f32x4.eq(values, best));
  found = i32x4.min_s(found, v128.shuffle<i32>(found, found, 2, 3, 0, 1));
  return <usize>min(i32x4.extract_lane(found, 0), i32x4.extract_lane(found, 1)) >> 2;
}

/**
 * Moves the residuals by step * (second - first) and returns the row that most wants its coefficient raised.
 * `rounded` gets the residuals in single precision, which is enough to choose by.
 */
function updateAndChoose(
  residuals: usize,
  rounded: usize,
  cannotRise: usize,
  first: usize,
  second: usize,
  step: f64,
): usize {
  const factor = f64x2.splat(step);
  let best = f32x4.splat(f32.NEGATIVE_INFINITY);
  let where = i32x4.splat(0);
  let position = i32x4(0, 4, 8, 12);
  for (let at: usize = 0, end = rows * 4; at < end; at += 16) {
    const to = residuals + at * 2;
    const low = f64x2.add(
      v128.load(to),
      f64x2.mul(factor, f64x2.sub(loadWide(second + at), loadWide(first + at))),
    );
    const high = f64x2.add(
      v128.load(to, 16),
      f64x2.mul(factor, f64x2.sub(loadWide(second + at + 8), loadWide(first + at + 8))),
    );
    v128.store(to, low);
    v128.store(to, high, 16);
    const residual = v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
    v128.store(rounded + at, residual);
    const eligible = f32x4.sub(residual, v128.load(cannotRise + at));
    where = i32x4.max_s(where, v128.and(position, f32x4.gt(eligible, best)));
    best = f32x4.pmax(best, eligible);
    position = i32x4.add(position, i32x4.splat(16));
  }
  return bestOf(best, where);
}

/** The partner that gains most, or -1 if no residual is `tolerance` below the first row's. */
function choosePartner(rounded: usize, cannotFall: usize, kernel: usize, top: f32, tolerance: f32): i32 {
  const zero = f32x4.splat(0);
  let widest = zero;
  let best = zero;
  let where = i32x4.splat(0);
  let position = i32x4(0, 4, 8, 12);
  for (let at: usize = 0, end = rows * 4; at < end; at += 16) {
    const gap = f32x4.pmax(
      zero,
      f32x4.sub(f32x4.sub(f32x4.splat(top), v128.load(rounded + at)), v128.load(cannotFall + at)),
    );
    const curvature = f32x4.pmax(f32x4.sub(f32x4.splat(1), v128.load(kernel + at)), f32x4.splat(1e-9));
    const gain = f32x4.div(f32x4.mul(gap, gap), curvature);
    widest = f32x4.pmax(widest, gap);
    where = i32x4.max_s(where, v128.and(position, f32x4.gt(gain, best)));
    best = f32x4.pmax(best, gain);
    position = i32x4.add(position, i32x4.splat(16));
  }
  return v128.any_true(f32x4.gt(widest, f32x4.splat(tolerance))) ? <i32>bestOf(best, where) : -1;
}

/**
 * Improves the float64 coefficients and residuals in place. Each coefficient stays between 0 and its
 * signed `limit`. `work` is three float32 rows. Returns false if it ran out of steps.
 */
export function solveDual(
  coefficients: Float64s,
  residuals: Float64s,
  limits: Float64s,
  work: Float32s,
  tolerance: f32,
  mostSteps: i32,
): bool {
  const cannotRise = work + rows * 4;
  const cannotFall = work + rows * 8;
  for (let row: usize = 0; row < rows; row++) markBounds(coefficients, limits, cannotRise, row);
  let up = updateAndChoose(residuals, work, cannotRise, points, points, 0);
  for (let steps = 0; steps < mostSteps; steps++) {
    const first = kernelRow(up, 0);
    const top = load<f32>(work + up * 4) - load<f32>(cannotRise + up * 4);
    const partner = choosePartner(work, cannotFall, first, top, tolerance);
    if (partner < 0) return true;
    const down = <usize>partner;
    const second = kernelRow(down, first);

    const ceiling = max<f64>(load<f64>(limits + up * 8), 0);
    const floor = min<f64>(load<f64>(limits + down * 8), 0);
    const room = ceiling - load<f64>(coefficients + up * 8);
    const slack = load<f64>(coefficients + down * 8) - floor;
    const curvature = max<f64>(2 - 2 * <f64>load<f32>(first + down * 4), 1e-9);
    const step = min(
      (load<f64>(residuals + up * 8) - load<f64>(residuals + down * 8)) / curvature,
      min(room, slack),
    );
    store<f64>(coefficients + up * 8, ceiling - (room - step));
    store<f64>(coefficients + down * 8, floor + (slack - step));
    markBounds(coefficients, limits, cannotRise, up);
    markBounds(coefficients, limits, cannotRise, down);
    up = updateAndChoose(residuals, work, cannotRise, first, second, step);
  }
  return false;
}

/** Infinity where a coefficient cannot rise and, one row of floats further on, where it cannot fall. */
function markBounds(coefficients: usize, limits: usize, marks: usize, row: usize): void {
  const coefficient = load<f64>(coefficients + row * 8);
  const limit = load<f64>(limits + row * 8);
  store<f32>(marks + row * 4, coefficient < max<f64>(limit, 0) ? 0 : f32.POSITIVE_INFINITY);
  store<f32>(marks + (rows + row) * 4, coefficient > min<f64>(limit, 0) ? 0 : f32.POSITIVE_INFINITY);
}
