// The search of a k-d tree. src/neighbours.ts builds it and describes its layout.

const LEAF_ROWS: usize = 32;

// The search in hand.
let points: usize = 0;
let rowOfSlot: usize = 0;
let boxes: usize = 0;
let leaves: usize = 0;
let columns: usize = 0;
let query: usize = 0;
let distances: usize = 0;
let rows: usize = 0;
/** The byte offset of the last of the neighbours so far, which are in order. */
let last: usize = 0;

function offer(distance: f32, row: i32): void {
  let at = last + 4;
  for (; at > 0; at -= 4) {
    const other = load<f32>(distances + at - 4);
    if (other < distance || (other === distance && load<i32>(rows + at - 4) < row)) break;
    if (at > last) continue;
    store<f32>(distances + at, other);
    store<i32>(rows + at, load<i32>(rows + at - 4));
  }
  if (at > last) return;
  store<f32>(distances + at, distance);
  store<i32>(rows + at, row);
}

function offerLanes(sums: v128, slot: usize): void {
  const near = i32x4.bitmask(f32x4.le(sums, v128.load32_splat(distances + last)));
  if (near === 0) return;
  if (near & 1) offer(f32x4.extract_lane(sums, 0), load<i32>(rowOfSlot + slot * 4));
  if (near & 2) offer(f32x4.extract_lane(sums, 1), load<i32>(rowOfSlot + slot * 4, 4));
  if (near & 4) offer(f32x4.extract_lane(sums, 2), load<i32>(rowOfSlot + slot * 4, 8));
  if (near & 8) offer(f32x4.extract_lane(sums, 3), load<i32>(rowOfSlot + slot * 4, 12));
}

function addSquare(sum: v128, a: v128, b: v128): v128 {
  const difference = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

function scanLeaf(leaf: usize): void {
  const end = query + columns * 4;
  for (let half: usize = 0; half < LEAF_ROWS; half += 16) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let from = points + (leaf * columns * LEAF_ROWS + half) * 4;
    for (let at = query; at < end; at += 4, from += LEAF_ROWS * 4) {
      const value = v128.load32_splat(at);
      a = addSquare(a, value, v128.load(from));
      b = addSquare(b, value, v128.load(from, 16));
      c = addSquare(c, value, v128.load(from, 32));
      d = addSquare(d, value, v128.load(from, 48));
    }
    const least = f32x4.pmin(f32x4.pmin(a, b), f32x4.pmin(c, d));
    if (!v128.any_true(f32x4.le(least, v128.load32_splat(distances + last)))) continue;
    const slot = leaf * LEAF_ROWS + half;
    offerLanes(a, slot);
    offerLanes(b, slot + 4);
    offerLanes(c, slot + 8);
    offerLanes(d, slot + 12);
  }
}

/** A little less than the squared distance to a node's box, so that rounding never hides a tie. */
function boxDistance(node: usize): f32 {
  const bytes = ((columns + 3) & ~3) * 4;
  const low = boxes + node * 2 * bytes;
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const value = v128.load(query + at);
    sum = addSquare(
      sum,
      value,
      f32x4.pmin(f32x4.pmax(value, v128.load(low + at)), v128.load(low + bytes + at)),
    );
  }
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return (f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)) * <f32>0.9999;
}

function visit(node: usize, firstLeaf: usize, leafCount: usize): void {
  if (leafCount === 1) {
    scanLeaf(firstLeaf);
    return;
  }
  const leftLeaves = load<u32>(leaves + (node + 1) * 4);
  const right = node + 2 * leftLeaves;
  const toLeft = boxDistance(node + 1);
  const toRight = boxDistance(right);
  if (toRight < toLeft && toRight <= load<f32>(distances + last)) {
    visit(right, firstLeaf + leftLeaves, leafCount - leftLeaves);
  }
  if (toLeft <= load<f32>(distances + last)) visit(node + 1, firstLeaf, leftLeaves);
  if (toRight >= toLeft && toRight <= load<f32>(distances + last)) {
    visit(right, firstLeaf + leftLeaves, leafCount - leftLeaves);
  }
}

/** Writes the `count` rows nearest to the query, and their squared distances, nearest first. */
export function searchNeighbours(
  treePoints: usize,
  treeRows: usize,
  treeBoxes: usize,
  treeLeaves: usize,
  width: usize,
  target: usize,
  count: usize,
  outDistances: usize,
  outRows: usize,
): void {
  points = treePoints;
  rowOfSlot = treeRows;
  boxes = treeBoxes;
  leaves = treeLeaves;
  columns = width;
  query = target;
  distances = outDistances;
  rows = outRows;
  last = (count - 1) * 4;
  for (let at: usize = 0; at <= last; at += 4) {
    store<f32>(distances + at, f32.POSITIVE_INFINITY);
    store<i32>(rows + at, i32.MAX_VALUE);
  }
  visit(0, 0, load<u32>(leaves));
}
