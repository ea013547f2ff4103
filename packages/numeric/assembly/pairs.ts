// The pairs of Harrell's C. Weights are kept by the rank of their risk, in a binary tree whose root is node 1. Every path
// through it is as long, so its loops are never mispredicted, as those of a Fenwick tree are.
import { Float32s, Float64s, Int32s, Uint8s } from "./arrays";

function offer(tree: usize, leaf: usize, weight: f64): void {
  for (let node = leaf; node > 0; node >>= 1)
    store<f64>(tree + node * 8, load<f64>(tree + node * 8) + weight);
}

/** With half of that at the leaf itself. */
function weightBelow(tree: usize, leaf: usize): f64 {
  let below = load<f64>(tree + leaf * 8) / 2;
  // Node 0 holds nothing, and stands for the left sibling of a node that has none.
  for (let node = leaf; node > 1; node >>= 1) below += load<f64>(tree + (node - 1) * (node & 1) * 8);
  return below;
}

/**
 * The weighted share of pairs in which the row with the event has the higher risk. `byTime` and `byRisk` are ascending orders.
 * `tree` is zeros, twice as many as `width`, which is a power of 2 and at least `rows`. `leaves` is room for each row.
 */
export function concordantShare(
  times: Float32s,
  causes: Uint8s,
  weights: Float64s,
  risks: Float64s,
  byTime: Int32s,
  byRisk: Int32s,
  rows: usize,
  event: u8,
  competing: u8,
  leaves: Int32s,
  tree: Float64s,
  width: usize,
): f64 {
  let previous = NaN;
  for (let at: usize = 0, leaf = width - 1; at < rows; at++) {
    const row = <usize>load<i32>(byRisk + at * 4);
    leaf += <usize>(load<f64>(risks + row * 8) !== previous);
    previous = load<f64>(risks + row * 8);
    store<u32>(leaves + row * 4, leaf);
    // Those with a competing event are compared with every event.
    if (load<u8>(causes + row) === competing) offer(tree, leaf, load<f64>(weights + row * 8));
  }
  let concordant: f64 = 0;
  let all: f64 = 0;
  for (let end = rows, first = rows; end > 0; end = first) {
    const time = load<f32>(times + <usize>load<i32>(byTime + end * 4 - 4) * 4);
    // Those censored at a time are compared with its events, which are not compared with each other.
    do {
      first--;
      const row = <usize>load<i32>(byTime + first * 4);
      const cause = load<u8>(causes + row);
      if (cause !== event && cause !== competing)
        offer(tree, load<u32>(leaves + row * 4), load<f64>(weights + row * 8));
    } while (first > 0 && load<f32>(times + <usize>load<i32>(byTime + first * 4 - 4) * 4) === time);
    for (let at = first; at < end; at++) {
      const row = <usize>load<i32>(byTime + at * 4);
      if (load<u8>(causes + row) !== event) continue;
      concordant += load<f64>(weights + row * 8) * weightBelow(tree, load<u32>(leaves + row * 4));
      all += load<f64>(weights + row * 8) * load<f64>(tree, 8);
    }
    for (let at = first; at < end; at++) {
      const row = <usize>load<i32>(byTime + at * 4);
      if (load<u8>(causes + row) === event)
        offer(tree, load<u32>(leaves + row * 4), load<f64>(weights + row * 8));
    }
  }
  return concordant / all;
}
