import { numbersOf, presentValues, type Table } from "@islet/core";

/** One more code stands for a gap. */
const MOST_BINS = 255;
const BUNDLE_CODES = 256;
/** So many values place the cuts of a column that has more than fit. */
const SAMPLE_VALUES = 20_000;

export interface BinnedTable {
  readonly rows: number;
  readonly columns: number;
  /** [columns, rows]. */
  readonly codes: Uint8Array;
  /** [columns, 256, 2]: the least and greatest value in each bin. */
  readonly bounds: Float32Array;
  /** [columns, 5]: bins of values, codes with the gap's, bundle, place value in the bundle, and the bundle's codes. */
  readonly facts: Int32Array;
  readonly bundles: number;
  /** [rows, bundles]. Columns with few bins share a byte, as the digits of one number, and are counted together. */
  bundledCodes(): Uint8Array;
}

const SLOTS = 1024;
const slotBits = new Int32Array(SLOTS);
const slotCodes = new Int16Array(SLOTS);

/** Codes each value by its order of first appearance. Returns the values, or nothing if there are too many. */
function codeDistinct(values: Float32Array, codes: Uint8Array): number[] | undefined {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const distinct: number[] = [];
  slotCodes.fill(-1);
  for (let row = 0; row < bits.length; row++) {
    const own = bits[row];
    let slot = Math.imul(own ^ (own >>> 15), 0x9e3779b1) >>> 22;
    while (slotCodes[slot] >= 0 && slotBits[slot] !== own) slot = (slot + 1) % SLOTS;
    if (slotCodes[slot] < 0) {
      if (distinct.length === MOST_BINS) return undefined;
      slotBits[slot] = own;
      slotCodes[slot] = distinct.push(values[row]) - 1;
    }
    codes[row] = slotCodes[slot];
  }
  return distinct;
}

/** The greatest value of each bin but the last, at even quantiles, padded with infinity. */
function quantileCuts(values: Float32Array): [cuts: Float32Array, bins: number] {
  const present = presentValues(values);
  const stride = Math.ceil(present.length / SAMPLE_VALUES);
  const sorted = (stride > 1 ? present.filter((_, row) => row % stride === 0) : present).sort();
  const cuts = new Float32Array(BUNDLE_CODES).fill(Infinity);
  let count = 0;
  for (let bin = 1; bin < MOST_BINS; bin++) {
    const cut = sorted[Math.floor((bin * sorted.length) / MOST_BINS)];
    if (cut !== cuts[count - 1]) cuts[count++] = cut;
  }
  return [cuts, count + 1];
}

function binByQuantile(values: Float32Array, codes: Uint8Array, bounds: Float32Array): number {
  const [cuts, bins] = quantileCuts(values);
  for (let bin = 0; bin < bins; bin++) {
    bounds[2 * bin] = Infinity;
    bounds[2 * bin + 1] = -Infinity;
  }
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let bin = 0;
    for (let step = BUNDLE_CODES / 2; step > 0; step >>= 1)
      bin += step * Number(cuts[bin + step - 1] < value);
    codes[row] = Number.isNaN(value) ? bins : bin;
    if (value < bounds[2 * bin]) bounds[2 * bin] = value;
    if (value > bounds[2 * bin + 1]) bounds[2 * bin + 1] = value;
  }
  return bins;
}

/** Fills a column's codes and bounds, and returns its number of bins. With few values, each has its own. */
function binColumn(values: Float32Array, codes: Uint8Array, bounds: Float32Array): number {
  const distinct = codeDistinct(values, codes);
  if (!distinct) return binByQuantile(values, codes, bounds);
  const sorted = presentValues(Float32Array.from(new Set(distinct))).sort();
  const binOf = new Map(Array.from(sorted, (value, bin) => [value, bin]));
  const bins = Uint8Array.from(distinct, (value) => binOf.get(value) ?? sorted.length);
  for (let row = 0; row < codes.length; row++) codes[row] = bins[codes[row]];
  for (let bin = 0; bin < sorted.length; bin++) bounds[2 * bin] = bounds[2 * bin + 1] = sorted[bin];
  return sorted.length;
}

function binAfresh(table: Table): BinnedTable {
  const { rows } = table;
  const columns = table.columns.length;
  const codes = new Uint8Array(columns * rows);
  const bounds = new Float32Array(columns * 2 * BUNDLE_CODES);
  // A node's histogram must be worth its own size, so a small table gets small bundles.
  const room = Math.min(BUNDLE_CODES, rows / 32);
  const bundleSizes: number[] = [];
  const placed = numbersOf(table).map((values, column) => {
    const own = codes.subarray(column * rows, (column + 1) * rows);
    const bins = binColumn(values, own, bounds.subarray(column * 2 * BUNDLE_CODES));
    const size = bins + Number(own.includes(bins));
    const fitting = size > 1 ? bundleSizes.findIndex((used) => used > 1 && used * size <= room) : -1;
    const bundle = fitting >= 0 ? fitting : bundleSizes.push(1) - 1;
    const place = bundleSizes[bundle];
    bundleSizes[bundle] *= size;
    return { own, bins, size, bundle, place };
  });
  const bundles = bundleSizes.length;
  const facts = Int32Array.from(
    placed.flatMap(({ bins, size, bundle, place }) => [bins, size, bundle, place, bundleSizes[bundle]]),
  );

  let bundled: Uint8Array | undefined;
  function bundledCodes(): Uint8Array {
    if (bundled) return bundled;
    const digits = new Uint8Array(rows * bundles);
    for (const { own, bundle, place } of placed)
      for (let row = 0; row < rows; row++) digits[row * bundles + bundle] += own[row] * place;
    bundled = digits;
    return digits;
  }
  return { rows, columns, codes, bounds, facts, bundles, bundledCodes };
}

// An ensemble that only reweights its rows hands every member the same table.
const binned = new WeakMap<Table, BinnedTable>();

export function binTable(table: Table): BinnedTable {
  const known = binned.get(table) ?? binAfresh(table);
  binned.set(table, known);
  return known;
}
