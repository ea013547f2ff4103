// The search of a k-d tree, which src/neighbours/nearest.ts builds and describes. It runs on coordinates rounded
// to 16 bits, three times as fast as on floats, and measures exactly only the rows that rounding cannot rule out.
import { Float32s, Int16s, Int32s } from "./arrays";
import { totalWhole } from "./lanes";
import { roundRow, squaredDistance, widenBox } from "./rounding";

export const LEAF_ROWS: usize = 32;

// The tree in hand.
let exact: usize = 0;
let points: usize = 0;
let halfNorms: usize = 0;
let rowOfSlot: usize = 0;
let boxes: usize = 0;
let leaves: usize = 0;
let candidates: usize = 0;
/** The columns, rounded up to an even number. */
let columns: usize = 0;
let scale: f64 = 0;

// The search in hand.
let query: usize = 0;
let queryNorm: i32 = 0;
let nearest: usize = 0;
let last: usize = 0;
let candidatesEnd: usize = 0;
/** No row at a greater rounded distance can be among the nearest. */
let reach: i32 = 0;

export function openTree(
  exactRows: Float32s,
  roundedPoints: Int16s,
  pointHalfNorms: Int32s,
  slotRows: Int32s,
  nodeBoxes: Int16s,
  nodeLeaves: Int32s,
  candidateSpace: Int32s,
  roundedSpace: Int16s,
  width: usize,
  rounding: f64,
): void {
  exact = exactRows;
  points = roundedPoints;
  halfNorms = pointHalfNorms;
  rowOfSlot = slotRows;
  boxes = nodeBoxes;
  leaves = nodeLeaves;
  candidates = candidateSpace;
  query = roundedSpace;
  columns = width;
  scale = rounding;
}

/** Puts a row in a slot of the tree, and in its leaf's box. */
export function placeRow(row: usize, slot: usize, box: Int16s): void {
  store<u32>(rowOfSlot + slot * 4, row);
  const norm = roundRow(exact + row * columns * 4, exact, columns, scale, query);
  store<i32>(halfNorms + slot * 4, -(norm >> 1));
  const first = points + (slot & ~15) * columns * 2 + (slot & 15) * 4;
  for (let at: usize = 0; at < columns * 2; at += 4) store<i32>(first + at * 16, load<i32>(query + at));
  widenBox(box, query, ((columns + 7) & ~7) * 2);
}

function offer(score: i32, slot: usize): void {
  const distance = max(0, queryNorm - 2 * score);
  const row = load<i32>(rowOfSlot + slot * 4);
  if (distance > reach || row < 0) return;
  store<i32>(candidatesEnd, distance);
  store<i32>(candidatesEnd, row, 4);
  candidatesEnd += 8;
  if (distance >= load<i32>(nearest + last)) return;
  let at = last;
  for (; at > 0 && load<i32>(nearest + at - 4) > distance; at -= 4)
    store<i32>(nearest + at, load<i32>(nearest + at - 4));
  store<i32>(nearest + at, distance);
  // Rounding moves a difference by at most 1 in each column, for this row and for the furthest so far.
  const radius = sqrt<f64>(load<i32>(nearest + last)) + 2 * sqrt<f64>(<f64>columns) + 2;
  reach = <i32>min(radius * radius, 1.5e9);
}

function offerLanes(scores: v128, least: v128, slot: usize): void {
  const near = i32x4.bitmask(i32x4.gt_s(scores, least));
  if (near === 0) return;
  if (near & 1) offer(i32x4.extract_lane(scores, 0), slot);
  if (near & 2) offer(i32x4.extract_lane(scores, 1), slot + 1);
  if (near & 4) offer(i32x4.extract_lane(scores, 2), slot + 2);
  if (near & 8) offer(i32x4.extract_lane(scores, 3), slot + 3);
}

/** A row's score is its product with the query less half its squared length, and rises as it nears. */
function scanLeaf(leaf: usize): void {
  const end = query + columns * 2;
  for (let slot = leaf * LEAF_ROWS; slot < (leaf + 1) * LEAF_ROWS; slot += 16) {
    if (load<i32>(rowOfSlot + slot * 4) < 0) return;
    let a = v128.load(halfNorms + slot * 4);
    let b = v128.load(halfNorms + slot * 4, 16);
    let c = v128.load(halfNorms + slot * 4, 32);
    let d = v128.load(halfNorms + slot * 4, 48);
    for (let at = query, from = points + slot * (end - query); at < end; at += 4, from += 64) {
      const pair = v128.load32_splat(at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(v128.load(from), pair));
      b = i32x4.add(b, i32x4.dot_i16x8_s(v128.load(from, 16), pair));
      c = i32x4.add(c, i32x4.dot_i16x8_s(v128.load(from, 32), pair));
      d = i32x4.add(d, i32x4.dot_i16x8_s(v128.load(from, 48), pair));
    }
    const least = i32x4.splat(((queryNorm - reach) >> 1) - 1);
    if (!v128.any_true(i32x4.gt_s(i32x4.max_s(i32x4.max_s(a, b), i32x4.max_s(c, d)), least))) continue;
    offerLanes(a, least, slot);
    offerLanes(b, least, slot + 4);
    offerLanes(c, least, slot + 8);
    offerLanes(d, least, slot + 12);
  }
}

function boxDistance(node: usize): i32 {
  const bytes = ((columns + 7) & ~7) * 2;
  const low = boxes + node * 2 * bytes;
  let sum = i32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const value = v128.load(query + at);
    const gap = i16x8.sub(
      value,
      i16x8.min_s(i16x8.max_s(value, v128.load(low + at)), v128.load(low + bytes + at)),
    );
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(gap, gap));
  }
  return totalWhole(sum);
}

function visit(node: usize, firstLeaf: usize, leafCount: usize): void {
  // Below this, a box costs more to test than it tends to save.
  if (leafCount <= 1 + columns / 8) {
    for (let leaf = firstLeaf; leaf < firstLeaf + leafCount; leaf++) scanLeaf(leaf);
    return;
  }
  const leftLeaves = load<u32>(leaves + (node + 1) * 4);
  const right = node + 2 * leftLeaves;
  const toLeft = boxDistance(node + 1);
  const toRight = boxDistance(right);
  if (toRight < toLeft && toRight <= reach) visit(right, firstLeaf + leftLeaves, leafCount - leftLeaves);
  if (toLeft <= reach) visit(node + 1, firstLeaf, leftLeaves);
  if (toRight >= toLeft && toRight <= reach) visit(right, firstLeaf + leftLeaves, leafCount - leftLeaves);
}

/** Writes the `count` rows nearest to a query, and their squared distances plus `offset`, nearest first. */
export function searchNeighbours(
  exactQuery: Float32s,
  offset: f64,
  count: usize,
  distances: Float32s,
  rows: Int32s,
): void {
  queryNorm = roundRow(exactQuery, exact, columns, scale, query);
  // The rounded distances borrow the place of the rows.
  nearest = rows;
  last = (count - 1) * 4;
  candidatesEnd = candidates;
  reach = 1_500_000_000;
  for (let at: usize = 0; at <= last; at += 4) store<i32>(nearest + at, i32.MAX_VALUE);
  visit(0, 0, load<u32>(leaves));

  let end: usize = 0;
  for (let candidate = candidates; candidate < candidatesEnd; candidate += 8) {
    if (load<i32>(candidate) > reach) continue;
    const row = load<i32>(candidate, 4);
    const distance = <f32>(squaredDistance(exactQuery, exact + row * columns * 4, columns) + offset);
    let at = end;
    for (; at > 0; at -= 4) {
      const other = load<f32>(distances + at - 4);
      if (other < distance || (other === distance && load<i32>(rows + at - 4) < row)) break;
      if (at > last) continue;
      store<f32>(distances + at, other);
      store<i32>(rows + at, load<i32>(rows + at - 4));
    }
    if (end <= last) end += 4;
    if (at > last) continue;
    store<f32>(distances + at, distance);
    store<i32>(rows + at, row);
  }
}
