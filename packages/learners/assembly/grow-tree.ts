// The one tree builder. src/trees/forest.ts describes the nodes that it writes.
import { Float32s, Int32s, Uint8s } from "@islet/numeric/assembly/arrays";
import { exp } from "@islet/numeric/assembly/lanes";
import { codesOf, fillHistogram, histogramBytes, subtractHistogram, sumOfRow, valueBins } from "./histograms";
import {
  BIN,
  boundedValue,
  COLUMN,
  canSplit,
  DEPTH,
  END,
  FIRST,
  GAIN,
  HIGH,
  HISTOGRAM,
  LEFT,
  LOW,
  MISSING_LEFT,
  NODE,
  RECORD_BYTES,
  SIGN,
  searchSplit,
  startTree,
  THRESHOLD,
  TOTAL,
} from "./split-search";
import { NODE_WORDS } from "./walk-tree";

let spare: usize = 0;
let records: usize = 0;
let nodes: usize = 0;
let mostDepth: i32 = 0;
let mostLeaves: i32 = 0;
let stopsWhenPure = false;
/** A node with fewer rows is searched column by column. */
let histogramRows: usize = 0;
/** Free histograms form a list, each holding the address of the next. */
let freeHistogram: usize = 0;

let recordsEnd: usize = 0;
let scores: usize = 0;
let rate: f64 = 0;
const parent = memory.data(<i32>RECORD_BYTES, 16);

function release(histogram: usize): void {
  if (!histogram) return;
  store<u32>(histogram, freeHistogram);
  freeHistogram = histogram;
}

function claim(): usize {
  const histogram = freeHistogram;
  if (histogram) freeHistogram = load<u32>(histogram);
  return histogram;
}

export function setRules(
  spareRows: Int32s,
  openRecords: Uint8s,
  outNodes: Int32s,
  histograms: Uint8s,
  histogramCount: usize,
  leastRows: usize,
  depth: i32,
  leaves: i32,
  classifies: bool,
): void {
  spare = spareRows;
  records = openRecords;
  nodes = outNodes;
  mostDepth = depth;
  mostLeaves = leaves;
  stopsWhenPure = classifies;
  histogramRows = leastRows;
  freeHistogram = 0;
  for (let slot: usize = 0; slot < histogramCount; slot++) release(histograms + slot * histogramBytes());
}

function isFinal(total: v128, depth: i32): bool {
  const gradient = i32x4.extract_lane(total, 0);
  const pure = stopsWhenPure && (gradient === 0 || gradient === i32x4.extract_lane(total, 1));
  return pure || depth >= mostDepth || !canSplit(total);
}

function closeAsLeaf(record: usize): void {
  const node = nodes + load<u32>(record, NODE) * 4 * NODE_WORDS;
  const value = <f32>(rate * boundedValue(record, v128.load(record, TOTAL)));
  v128.store(node, f32x4.replace_lane(i32x4(-1, 0, 0, 0), 1, value));
  release(load<u32>(record, HISTOGRAM));
  if (!scores) return;
  for (let at = load<u32>(record, FIRST), end = load<u32>(record, END); at < end; at += 4) {
    const score = scores + load<u32>(at) * 4;
    store<f32>(score, load<f32>(score) + value);
  }
}

function open(
  node: u32,
  total: v128,
  first: usize,
  end: usize,
  depth: i32,
  histogram: usize,
  low: f64,
  high: f64,
): void {
  const record = recordsEnd;
  store<f64>(record, low, LOW);
  store<f64>(record, high, HIGH);
  v128.store(record, total, TOTAL);
  store<u32>(record, first, FIRST);
  store<u32>(record, end, END);
  store<i32>(record, depth, DEPTH);
  store<u32>(record, node, NODE);
  store<u32>(record, histogram, HISTOGRAM);
  if (!isFinal(total, depth) && searchSplit(record)) recordsEnd += RECORD_BYTES;
  else closeAsLeaf(record);
}

/** Moves the parent's left rows to its front, keeping each side in order. Returns where they end. */
function partition(): usize {
  const column = load<u32>(parent, COLUMN);
  const codes = codesOf(column);
  const bin = load<u32>(parent, BIN);
  const alsoLeft = load<i32>(parent, MISSING_LEFT) ? <u32>valueBins(column) : u32.MAX_VALUE;
  let left = <usize>load<u32>(parent, FIRST);
  let right = spare;
  for (let at = left, end = <usize>load<u32>(parent, END); at < end; at += 4) {
    const row = load<u32>(at);
    const code = <u32>load<u8>(codes + row);
    const step = (<usize>(code <= bin) | <usize>(code === alsoLeft)) << 2;
    store<u32>(left, row);
    store<u32>(right, row);
    left += step;
    right += 4 - step;
  }
  memory.copy(left, spare, right - spare);
  return left;
}

function splitParent(leftNode: u32, childDepth: i32): void {
  const node = nodes + load<u32>(parent, NODE) * 4 * NODE_WORDS;
  store<i32>(node, load<i32>(parent, COLUMN));
  store<f32>(node, load<f32>(parent, THRESHOLD), 4);
  store<u32>(node, leftNode, 8);
  store<i32>(node, load<i32>(parent, MISSING_LEFT), 12);

  const first = <usize>load<u32>(parent, FIRST);
  const end = <usize>load<u32>(parent, END);
  const left = v128.load(parent, LEFT);
  const right = i32x4.sub(v128.load(parent, TOTAL), left);
  const bothFinal = isFinal(left, childDepth) && isFinal(right, childDepth);
  const middle = bothFinal && !scores ? first : partition();

  // The smaller child's histogram is counted, and the larger's is what is left of the parent's.
  const leftSmaller = middle - first < end - middle;
  let larger = <usize>load<u32>(parent, HISTOGRAM);
  const smaller =
    larger && !bothFinal && max(middle - first, end - middle) >= histogramRows * 4 ? claim() : 0;
  if (smaller) {
    fillHistogram(smaller, leftSmaller ? first : middle, leftSmaller ? middle : end);
    subtractHistogram(larger, smaller);
  } else {
    release(larger);
    larger = 0;
  }
  const kept = min(middle - first, end - middle) >= histogramRows ? smaller : 0;
  if (!kept) release(smaller);
  // After a cut that has a sign, no leaf on either side may cross the value midway between the two.
  const sign = load<i32>(parent, SIGN);
  const low = load<f64>(parent, LOW);
  const high = load<f64>(parent, HIGH);
  const midway = sign ? (boundedValue(parent, left) + boundedValue(parent, right)) / 2 : 0;
  open(
    leftNode,
    left,
    first,
    middle,
    childDepth,
    leftSmaller ? kept : larger,
    sign < 0 ? midway : low,
    sign > 0 ? midway : high,
  );
  open(
    leftNode + 1,
    right,
    middle,
    end,
    childDepth,
    leftSmaller ? larger : kept,
    sign > 0 ? midway : low,
    sign < 0 ? midway : high,
  );
}

/**
 * Grows one tree on `count` rows, which it reorders, and returns its number of nodes. Leaves are scaled by
 * `shrinkage`, and with `addsScores` added to those rows' `rowScores`.
 */
export function growTree(
  rows: Int32s,
  count: usize,
  seed: u32,
  shrinkage: f64,
  rowScores: Float32s,
  addsScores: bool,
): u32 {
  const end = rows + count * 4;
  scores = addsScores ? rowScores : 0;
  rate = shrinkage;
  recordsEnd = records;
  startTree(seed);
  let total = i32x4.splat(0);
  for (let at = rows; at < end; at += 4) total = i32x4.add(total, sumOfRow(load<u32>(at)));
  const histogram = count >= histogramRows ? claim() : 0;
  if (histogram) fillHistogram(histogram, rows, end);
  open(0, total, rows, end, 0, histogram, f64.NEGATIVE_INFINITY, f64.POSITIVE_INFINITY);

  let leaves = 1;
  for (; recordsEnd > records && leaves !== mostLeaves; leaves++) {
    recordsEnd -= RECORD_BYTES;
    // With a limit on leaves the greatest gain goes first. Without one, order is free, and the newest is in the cache.
    let next = recordsEnd;
    for (let record = records; mostLeaves > 0 && record < recordsEnd; record += RECORD_BYTES) {
      if (load<f64>(record, GAIN) > load<f64>(next, GAIN)) next = record;
    }
    for (let at: usize = 0; at < RECORD_BYTES; at += 16) {
      v128.store(parent + at, v128.load(next + at));
      v128.store(next + at, v128.load(recordsEnd + at));
    }
    splitParent(2 * leaves - 1, leaves + 1 === mostLeaves ? mostDepth : load<i32>(parent, DEPTH) + 1);
  }
  for (let record = records; record < recordsEnd; record += RECORD_BYTES) closeAsLeaf(record);
  return 2 * leaves - 1;
}

/** Each row's gradient and hessian of the log loss, times its scaled weight, as int32. The inputs are float32. */
export function boostingSums(
  logits: Float32s,
  labels: Float32s,
  weights: Float32s,
  rows: usize,
  sums: Int32s,
): void {
  const one = f32x4.splat(1);
  for (let at: usize = 0; at < rows * 4; at += 16) {
    const logit = v128.load(logits + at);
    const odds = exp(f32x4.neg(f32x4.abs(logit)));
    const likelier = f32x4.div(one, f32x4.add(one, odds));
    const rarer = f32x4.mul(odds, likelier);
    const risk = v128.bitselect(likelier, rarer, f32x4.gt(logit, f32x4.splat(0)));
    const weight = v128.load(weights + at);
    const gradient = i32x4.trunc_sat_f32x4_s(
      f32x4.nearest(f32x4.mul(weight, f32x4.sub(v128.load(labels + at), risk))),
    );
    const hessian = i32x4.trunc_sat_f32x4_s(f32x4.ceil(f32x4.mul(weight, f32x4.mul(likelier, rarer))));
    v128.store(sums + at * 2, v128.shuffle<i32>(gradient, hessian, 0, 4, 1, 5));
    v128.store(sums + at * 2, v128.shuffle<i32>(gradient, hessian, 2, 6, 3, 7), 16);
  }
}
