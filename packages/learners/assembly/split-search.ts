// The best cut of one node. A side's worth is gradient^2 / (hessian + ridge); with weight x label and
// weight in those places, that ranks cuts as the Gini impurity does.
import { Float32s, Int32s } from "@islet/numeric/assembly/arrays";
import { listFromHistogram, listFromRows, missingSum, occupied, running } from "./histograms";

// An open node's record, by byte offset.
export const TOTAL: usize = 0;
export const LEFT: usize = 16;
export const GAIN: usize = 32;
export const FIRST: usize = 40;
export const END: usize = 44;
export const DEPTH: usize = 48;
export const NODE: usize = 52;
export const HISTOGRAM: usize = 56;
export const COLUMN: usize = 60;
export const BIN: usize = 64;
export const THRESHOLD: usize = 68;
export const MISSING_LEFT: usize = 72;
/** With signs: the direction that the cut must keep, and the least and greatest value of any leaf below. */
export const SIGN: usize = 76;
export const LOW: usize = 80;
export const HIGH: usize = 88;
export const RECORD_BYTES: usize = 96;

let bounds: usize = 0;
let columnOrder: usize = 0;
let signs: usize = 0;
let columns: usize = 0;
let tries: usize = 0;
let randomCuts = false;
let leastRows: i32 = 1;
let leastHessian: f64 = 0;
let ridge: f64 = 0;
let state: u64 = 0;
let bestWorth: f64 = 0;

export function setSearch(
  binBounds: Float32s,
  order: Int32s,
  columnSigns: Int32s,
  hasSigns: bool,
  columnCount: usize,
  columnTries: usize,
  random: bool,
  rows: i32,
  hessian: f64,
  penalty: f64,
): void {
  bounds = binBounds;
  columnOrder = order;
  signs = hasSigns ? columnSigns : 0;
  columns = columnCount;
  tries = columnTries;
  randomCuts = random;
  leastRows = rows;
  leastHessian = hessian;
  ridge = penalty;
}

export function startTree(seed: u32): void {
  state = ((<u64>seed) << 32) | seed;
  for (let column: usize = 0; column < columns; column++) store<u32>(columnOrder + column * 4, column);
}

/** Uniform on [0, 1), from the high bits of a 64-bit congruential generator with Steele and Vigna's multiplier. */
function random(): f64 {
  state = state * 0xf9b25d65 + 1;
  return <f64>(<u32>(state >> 32)) / 4294967296;
}

function leafValue(sum: v128): f64 {
  return <f64>i32x4.extract_lane(sum, 0) / (<f64>i32x4.extract_lane(sum, 1) + ridge);
}

/** The value of some of a node's rows, within its bounds. */
export function boundedValue(record: usize, sum: v128): f64 {
  return min(max(leafValue(sum), load<f64>(record, LOW)), load<f64>(record, HIGH));
}

/** What a side is worth at any value. At its best value, that is gradient^2 / (hessian + ridge). */
function worthAt(sum: v128, value: f64): f64 {
  return value * (2 * <f64>i32x4.extract_lane(sum, 0) - value * (<f64>i32x4.extract_lane(sum, 1) + ridge));
}

export function canSplit(sum: v128): bool {
  return i32x4.extract_lane(sum, 2) >= 2 * leastRows;
}

function lowest(column: usize, position: usize): f32 {
  return load<f32>(bounds + (column * 256 + load<u32>(occupied + position * 4)) * 8);
}

function highest(column: usize, position: usize): f32 {
  return load<f32>(bounds + (column * 256 + load<u32>(occupied + position * 4)) * 8, 4);
}

/** The listed position from `from` to before `to` after which a cut is the best so far, or -1. */
function bestPosition(total: v128, extra: v128, from: usize, to: usize): i32 {
  const mostRows = i32x4.extract_lane(total, 2) - leastRows;
  const whole = f64x2.convert_low_i32x4_s(total);
  let best = bestWorth;
  let found = -1;
  for (let position = from; position < to; position++) {
    const sum = i32x4.add(v128.load(running + position * 16), extra);
    const rows = i32x4.extract_lane(sum, 2);
    if (rows < leastRows) continue;
    if (rows > mostRows) break;
    const left = f64x2.convert_low_i32x4_s(sum);
    const right = f64x2.sub(whole, left);
    const gradients = v128.shuffle<f64>(left, right, 0, 2);
    const hessians = f64x2.add(v128.shuffle<f64>(right, left, 1, 3), f64x2.splat(ridge));
    // Cross-multiplied, to divide only when there is a new best.
    const terms = f64x2.mul(f64x2.mul(gradients, gradients), hessians);
    const numerator = f64x2.extract_lane(terms, 0) + f64x2.extract_lane(terms, 1);
    const denominator = f64x2.extract_lane(hessians, 0) * f64x2.extract_lane(hessians, 1);
    if (numerator <= best * denominator) continue;
    if (min(f64x2.extract_lane(left, 1), f64x2.extract_lane(right, 1)) < leastHessian) continue;
    best = (numerator / denominator) * (1 + 1e-13);
    found = <i32>position;
  }
  bestWorth = best;
  return found;
}

/** A cut after the last value only parts the missing ones from the rest, and may go either way. */
function signOfCut(column: usize, position: usize, count: usize): i32 {
  return signs && position + 1 < count ? load<i32>(signs + column * 4) : 0;
}

/** As `bestPosition`, with values that are within the node's bounds, and in the order of the column's sign. */
function bestMonotonePosition(
  record: usize,
  column: usize,
  count: usize,
  extra: v128,
  from: usize,
  to: usize,
): i32 {
  const total = v128.load(record, TOTAL);
  let found = -1;
  for (let position = from; position < to; position++) {
    const left = i32x4.add(v128.load(running + position * 16), extra);
    const right = i32x4.sub(total, left);
    if (min(i32x4.extract_lane(left, 2), i32x4.extract_lane(right, 2)) < leastRows) continue;
    if (<f64>min(i32x4.extract_lane(left, 1), i32x4.extract_lane(right, 1)) < leastHessian) continue;
    const below = boundedValue(record, left);
    const above = boundedValue(record, right);
    const worth = worthAt(left, below) + worthAt(right, above);
    if (
      worth <= bestWorth ||
      below === above ||
      <f64>signOfCut(column, position, count) * (above - below) < 0
    )
      continue;
    bestWorth = worth + abs(worth) * 1e-13;
    found = <i32>position;
  }
  return found;
}

/** `wanted` is the threshold to use if it lies between the two bins; otherwise it is midway. */
function tryCuts(
  record: usize,
  column: usize,
  count: usize,
  from: usize,
  to: usize,
  missingLeft: bool,
  wanted: f32,
): void {
  const total = v128.load(record, TOTAL);
  const extra = missingLeft ? v128.load(missingSum) : i32x4.splat(0);
  const found = signs
    ? bestMonotonePosition(record, column, count, extra, from, to)
    : bestPosition(total, extra, from, to);
  if (found < 0) return;
  const position = <usize>found;
  const left = i32x4.add(v128.load(running + position * 16), extra);
  const below = highest(column, position);
  const above = position + 1 < count ? lowest(column, position + 1) : f32.POSITIVE_INFINITY;
  const threshold =
    wanted >= below && wanted < above ? wanted : min<f32>(below / 2 + above / 2, f32.MAX_VALUE);
  // If the node has no missing value, a later patient's missing value goes with the majority.
  const complete = load<i32>(missingSum, 8) === 0;
  v128.store(record, left, LEFT);
  store<i32>(record, column, COLUMN);
  store<i32>(record, signOfCut(column, position, count), SIGN);
  store<u32>(record, load<u32>(occupied + position * 4), BIN);
  store<f32>(record, threshold < above ? threshold : below, THRESHOLD);
  store<i32>(
    record,
    <i32>(complete ? 2 * i32x4.extract_lane(left, 2) > i32x4.extract_lane(total, 2) : missingLeft),
    MISSING_LEFT,
  );
}

function tryColumn(record: usize, column: usize): void {
  const histogram = load<u32>(record, HISTOGRAM);
  const count = histogram
    ? listFromHistogram(histogram, column)
    : listFromRows(load<u32>(record, FIRST), load<u32>(record, END), column);
  const hasMissing = load<i32>(missingSum, 8) !== 0;
  if (count + <usize>hasMissing < 2) return;
  if (!randomCuts || count === 1) {
    tryCuts(record, column, count, 0, count, false, f32.NaN);
    if (hasMissing) tryCuts(record, column, count, 0, count - 1, true, f32.NaN);
    return;
  }
  const least = lowest(column, 0);
  const threshold = <f32>(least + random() * (<f64>highest(column, count - 1) - least));
  let position: usize = 0;
  while (position + 2 < count && lowest(column, position + 1) <= threshold) position++;
  tryCuts(record, column, count, position, position + 1, hasMissing && random() < 0.5, threshold);
}

/** Writes the node's best cut into its record. Returns false if no cut gains anything. */
export function searchSplit(record: usize): bool {
  const total = v128.load(record, TOTAL);
  const unsplit = signs
    ? worthAt(total, boundedValue(record, total))
    : leafValue(total) * <f64>i32x4.extract_lane(total, 0);
  bestWorth = unsplit * (unsplit < 0 ? 1 - 1e-12 : 1 + 1e-12) + 1e-9;
  store<i32>(record, -1, COLUMN);
  // As in scikit-learn, the draw goes on past its count until some column can cut the node.
  for (let drawn: usize = 0; drawn < columns && (drawn < tries || load<i32>(record, COLUMN) < 0); drawn++) {
    const place = columnOrder + drawn * 4;
    const pick = tries < columns ? place + <usize>(random() * <f64>(columns - drawn)) * 4 : place;
    const column = load<u32>(pick);
    store<u32>(pick, load<u32>(place));
    store<u32>(place, column);
    tryColumn(record, column);
  }
  store<f64>(record, bestWorth - unsplit, GAIN);
  return load<i32>(record, COLUMN) >= 0;
}
