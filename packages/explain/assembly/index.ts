// A kernel, in AssemblyScript.
import { Float64s, Int32s } from "@islet/numeric/assembly/arrays";

/** The int32 words of a branch: its term, its float32 threshold, and two children, each a branch's first word or a leaf's complement. */
export const BRANCH_WORDS: u32 = 4;

/**
 * Walks trees for all the steps of an order at once. An entry of `queue` is a branch and the steps that reach it, with the first in the
 * low half of a word and the end in the high; `reached` is the same for leaves. Entries wait their turn,
 * so that none waits on another or on a jump that cannot be predicted.
 */
export function walkAlongOrder(
  branches: Int32s,
  leaves: Float64s,
  roots: Int32s,
  trees: usize,
  from: Float64s,
  to: Float64s,
  sources: Int32s,
  ranks: Int32s,
  steps: u32,
  queue: Int32s,
  reached: Int32s,
  changes: Float64s,
): void {
  let last = queue;
  let lastLeaf = reached;
  for (let tree: usize = 0; tree < trees; tree++, last += 8) {
    store<u32>(last, load<u32>(roots + tree * 4) * BRANCH_WORDS);
    store<u32>(last, steps << 16, 4);
  }
  for (let at = queue; at < last; at += 8) {
    const branch = branches + load<usize>(at) * 4;
    const span = load<u32>(at, 4);
    const term = load<usize>(branch);
    const threshold = <f64>load<f32>(branch, 4);
    const before = load<u32>(branch + 12 - <usize>(load<f64>(from + term * 8) <= threshold) * 4);
    const after = load<u32>(branch + 12 - <usize>(load<f64>(to + term * 8) <= threshold) * 4);
    const rank = load<u32>(ranks + load<usize>(sources + term * 4) * 4);
    const isLater = rank <= (span & 0xffff);
    const parts = <u32>(before !== after) & <u32>!isLater & <u32>(rank < span >> 16);

    // Each entry is written to both lists, and only the one that it belongs to grows.
    const child = select<u32>(after, before, isLater);
    const entry = <u64>child | ((<u64>select<u32>((span & 0xffff) | (rank << 16), span, parts)) << 32);
    store<u64>(last, entry);
    store<u64>(lastLeaf, entry);
    last += (~child >> 31) * 8;
    lastLeaf += (child >> 31) * 8;

    const fork = <u64>after | ((<u64>((span & 0xffff0000) | rank)) << 32);
    store<u64>(last, fork);
    store<u64>(lastLeaf, fork);
    last += ((~after >> 31) & parts) * 8;
    lastLeaf += ((after >> 31) & parts) * 8;
  }
  for (let at = reached; at < lastLeaf; at += 8) {
    const value = load<f64>(leaves + ~load<usize>(at) * 8);
    const first = changes + <usize>load<u16>(at, 4) * 8;
    store<f64>(first, load<f64>(first) + value);
    const end = changes + <usize>load<u16>(at, 6) * 8;
    store<f64>(end, load<f64>(end) - value);
  }
}
