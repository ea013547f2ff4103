// Sums over a node's rows, by bin. A sum is four int32: gradient, hessian, row count and a spare. Whole
// numbers add in any order and subtract exactly. src/trees/binning.ts describes the tables.
import { Int32s, Uint8s } from "@islet/numeric/assembly/arrays";

/** A bundle's histogram has 256 sums, and one more to keep bundles off each other's cache sets. */
export const BUNDLE_BYTES: usize = 257 * 16;
const COLUMN_BYTES: usize = 20;

let codes: usize = 0;
let bundled: usize = 0;
let columnFacts: usize = 0;
let rowSums: usize = 0;
let tableRows: usize = 0;
let bundles: usize = 0;

/** One column's sums, which are zero between uses, and a bit for each bin that a small node touched. */
const scratch = memory.data(256 * 16, 16);
const touched = memory.data(32, 16);
/** The bins of the column in hand that hold rows, the running sums through each, and the sum of its missing values. */
export const occupied = memory.data(257 * 4, 16);
export const running = memory.data(257 * 16, 16);
export const missingSum = memory.data(16, 16);

export function openTable(
  columnCodes: Uint8s,
  bundleCodes: Uint8s,
  facts: Int32s,
  sums: Int32s,
  rows: usize,
  bundleCount: usize,
): void {
  codes = columnCodes;
  bundled = bundleCodes;
  columnFacts = facts;
  rowSums = sums;
  tableRows = rows;
  bundles = bundleCount;
}

export function histogramBytes(): usize {
  return bundles * BUNDLE_BYTES;
}

export function codesOf(column: usize): usize {
  return codes + column * tableRows;
}

/** The bins that hold values. The next code, if the column has missing values, is for those. */
export function valueBins(column: usize): usize {
  return load<u32>(columnFacts + column * COLUMN_BYTES);
}

export function sumOfRow(row: usize): v128 {
  return v128.load64_lane(rowSums + row * 8, i32x4(0, 0, 1, 0), 0);
}

function addAt(address: usize, sum: v128): void {
  v128.store(address, i32x4.add(v128.load(address), sum));
}

/** Every column's histogram at once, a bundle of columns to each addition. */
export function fillHistogram(histogram: usize, first: usize, end: usize): void {
  const count = bundles;
  memory.fill(histogram, 0, count * BUNDLE_BYTES);
  for (let at = first; at < end; at += 4) {
    const row = load<usize>(at);
    const sum = sumOfRow(row);
    let code = bundled + row * count;
    const stop = code + count;
    let to = histogram;
    for (; code + 4 <= stop; code += 4, to += 4 * BUNDLE_BYTES) {
      addAt(to + <usize>load<u8>(code) * 16, sum);
      addAt(to + BUNDLE_BYTES + <usize>load<u8>(code, 1) * 16, sum);
      addAt(to + 2 * BUNDLE_BYTES + <usize>load<u8>(code, 2) * 16, sum);
      addAt(to + 3 * BUNDLE_BYTES + <usize>load<u8>(code, 3) * 16, sum);
    }
    for (; code < stop; code++, to += BUNDLE_BYTES) addAt(to + <usize>load<u8>(code) * 16, sum);
  }
}

export function subtractHistogram(from: usize, part: usize): void {
  for (let at: usize = 0, end = histogramBytes(); at < end; at += 16) {
    v128.store(from + at, i32x4.sub(v128.load(from + at), v128.load(part + at)));
  }
}

function listBins(sums: usize, column: usize, size: usize): usize {
  const bins = valueBins(column);
  v128.store(missingSum, size > bins ? v128.load(sums + bins * 16) : i32x4.splat(0));
  let count: usize = 0;
  let sum = i32x4.splat(0);
  for (let bin: usize = 0; bin < bins; bin++) {
    sum = i32x4.add(sum, v128.load(sums + bin * 16));
    v128.store(running + count * 16, sum);
    store<u32>(occupied + count * 4, bin);
    count += <usize>(load<i32>(sums + bin * 16, 8) !== 0);
  }
  if (sums === scratch)
    for (let bin: usize = 0; bin < size; bin++) v128.store(scratch + bin * 16, i32x4.splat(0));
  return count;
}

/** Lists one column's bins from a node's histogram, and returns how many hold rows. */
export function listFromHistogram(histogram: usize, column: usize): usize {
  const facts = columnFacts + column * COLUMN_BYTES;
  const size = load<u32>(facts, 4);
  const sums = histogram + load<usize>(facts, 8) * BUNDLE_BYTES;
  const stride = load<u32>(facts, 12);
  const entries = load<u32>(facts, 16);
  if (entries === size) return listBins(sums, column, size);
  for (let bin: usize = 0; bin < size; bin++) {
    let sum = i32x4.splat(0);
    for (let first = bin * stride; first < entries; first += size * stride) {
      for (let entry = first; entry < first + stride; entry++)
        sum = i32x4.add(sum, v128.load(sums + entry * 16));
    }
    v128.store(scratch + bin * 16, sum);
  }
  return listBins(scratch, column, size);
}

/** The same from the rows themselves, in time that does not grow with the bins. */
export function listFromRows(first: usize, end: usize, column: usize): usize {
  const columnCodes = codesOf(column);
  const size = load<u32>(columnFacts + column * COLUMN_BYTES, 4);
  if ((end - first) >> 1 >= size) {
    for (let at = first; at < end; at += 4)
      addAt(scratch + <usize>load<u8>(columnCodes + load<u32>(at)) * 16, sumOfRow(load<u32>(at)));
    return listBins(scratch, column, size);
  }
  for (let at = first; at < end; at += 4) {
    const bin = <usize>load<u8>(columnCodes + load<u32>(at));
    addAt(scratch + bin * 16, sumOfRow(load<u32>(at)));
    store<u64>(touched + (bin >> 6) * 8, load<u64>(touched + (bin >> 6) * 8) | ((<u64>1) << (<u64>bin)));
  }
  const missingBin = valueBins(column);
  v128.store(missingSum, i32x4.splat(0));
  let count: usize = 0;
  let sum = i32x4.splat(0);
  for (let word: usize = 0; word * 64 < size; word++) {
    for (let bits = load<u64>(touched + word * 8); bits !== 0; bits &= bits - 1) {
      const bin = word * 64 + <usize>ctz(bits);
      const binSum = v128.load(scratch + bin * 16);
      v128.store(scratch + bin * 16, i32x4.splat(0));
      if (bin === missingBin) {
        v128.store(missingSum, binSum);
        break;
      }
      sum = i32x4.add(sum, binSum);
      v128.store(running + count * 16, sum);
      store<u32>(occupied + count++ * 4, bin);
    }
    store<u64>(touched + word * 8, 0);
  }
  return count;
}
