import { numbersOf, type Table } from "@islet/core";
import { ascendingOrder, bitsOf, cached, presentCount, presentValues, sortedValues } from "@islet/numeric";
import { withKernels } from "../kernels.ts";

/** One more code stands for a missing value. */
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
  /** [columns, 5]: bins of values, codes with the missing value's, bundle, place value in the bundle, and the bundle's codes. */
  readonly facts: Int32Array;
  readonly bundles: number;
  /** [rows, bundles]. Columns with few bins share a byte, as the digits of one number, and are counted together. */
  bundledCodes(): Uint8Array;
}

const CUT_GROUPS = 16;
const SLOTS = 1024;
const slotBits = new Int32Array(SLOTS);
const slotCodes = new Int16Array(SLOTS);

/** Codes each value by its order of first appearance. Returns the values, or nothing if there are too many. */
function codeDistinct(values: Float32Array, codes: Uint8Array): number[] | undefined {
  const bits = bitsOf(values);
  const distinct: number[] = [];
  slotCodes.fill(-1);
  for (let row = 0; row < bits.length; row++) {
    const key = bits[row];
    let slot = Math.imul(key ^ (key >>> 15), 0x9e3779b1) >>> 22;
    while (slotCodes[slot] >= 0 && slotBits[slot] !== key) slot = (slot + 1) % SLOTS;
    if (slotCodes[slot] < 0) {
      if (distinct.length === MOST_BINS) return undefined;
      slotBits[slot] = key;
      slotCodes[slot] = distinct.push(values[row]) - 1;
    }
    codes[row] = slotCodes[slot];
  }
  return distinct;
}

/** The greatest value of each bin but the last, at even quantiles, as assembly/bin-values.ts wants them. Returns the bins. */
function writeCuts(sorted: Float32Array, cuts: Float32Array): number {
  cuts.fill(Infinity);
  let count = 0;
  for (let bin = 1; bin < MOST_BINS; bin++) {
    const cut = sorted[Math.floor((bin * sorted.length) / MOST_BINS)];
    if (count === 0 || cut !== cuts[count - 1]) cuts[count++] = cut;
  }
  for (let group = 0; group < CUT_GROUPS; group++)
    cuts[BUNDLE_CODES + group] = cuts[CUT_GROUPS * group + CUT_GROUPS - 1];
  return count + 1;
}

/** Bins a column in the kernels' memory, which holds one at a time. */
type Binner = (values: Float32Array, codes: Uint8Array, bounds: Float32Array) => number;

function withQuantileBinner<Result>(rows: number, use: (bin: Binner) => Result): Result {
  const layout = {
    column: [Float32Array, rows, "uncleared"],
    cuts: [Float32Array, BUNDLE_CODES + CUT_GROUPS],
    coded: [Uint8Array, rows, "uncleared"],
    ends: [Float32Array, 2 * BUNDLE_CODES],
  } as const;
  return withKernels(layout, ({ column, cuts, coded, ends }, kernels) =>
    use((values, codes, bounds) => {
      const stride = rows > SAMPLE_VALUES ? Math.ceil(presentCount(values) / SAMPLE_VALUES) : 1;
      const sample = stride > 1 ? presentValues(values).filter((_, row) => row % stride === 0) : values;
      const bins = writeCuts(sortedValues(sample, column), cuts);
      for (let at = 0; at < ends.length; at++) ends[at] = at % 2 === 0 ? Infinity : -Infinity;
      column.set(values);
      kernels.binValues({ values: column, rows, cuts, missingCode: bins, codes: coded, bounds: ends });
      codes.set(coded);
      bounds.set(ends);
      return bins;
    }),
  );
}

/** Fills a column's codes and bounds, and returns its number of bins. With few values, each has its own. */
function binColumn(
  values: Float32Array,
  codes: Uint8Array,
  bounds: Float32Array,
  binByQuantile: Binner,
): number {
  const distinct = codeDistinct(values, codes);
  if (!distinct) return binByQuantile(values, codes, bounds);
  const binOfCode = new Uint8Array(distinct.length);
  let bins = 0;
  for (const code of ascendingOrder(new Float64Array(distinct.map((value) => value || 0)))) {
    const value = distinct[code];
    if (Number.isNaN(value)) continue;
    // Zero and minus zero have two codes, and one bin.
    if (bins === 0 || value !== bounds[2 * bins - 1]) bounds[2 * bins] = bounds[2 * bins++ + 1] = value;
    binOfCode[code] = bins - 1;
  }
  for (let code = 0; code < distinct.length; code++) if (Number.isNaN(distinct[code])) binOfCode[code] = bins;
  for (let row = 0; row < codes.length; row++) codes[row] = binOfCode[codes[row]];
  return bins;
}

function binAfresh(table: Table, binByQuantile: Binner): BinnedTable {
  const { rows } = table;
  const columns = table.columns.length;
  const codes = new Uint8Array(columns * rows);
  const bounds = new Float32Array(columns * 2 * BUNDLE_CODES);
  // A node's histogram must be worth its own size, so a small table gets small bundles.
  const room = Math.min(BUNDLE_CODES, rows / 32);
  const bundleSizes: number[] = [];
  const placed = numbersOf(table).map((values, column) => {
    const ofColumn = codes.subarray(column * rows, (column + 1) * rows);
    const bins = binColumn(values, ofColumn, bounds.subarray(column * 2 * BUNDLE_CODES), binByQuantile);
    const size = bins + Number(ofColumn.includes(bins));
    const fitting =
      size > 1 && 2 * size <= room ? bundleSizes.findIndex((used) => used > 1 && used * size <= room) : -1;
    const bundle = fitting >= 0 ? fitting : bundleSizes.push(1) - 1;
    const place = bundleSizes[bundle];
    bundleSizes[bundle] *= size;
    return { ofColumn, bins, size, bundle, place };
  });
  const bundles = bundleSizes.length;
  const facts = Int32Array.from(
    placed.flatMap(({ bins, size, bundle, place }) => [bins, size, bundle, place, bundleSizes[bundle]]),
  );

  let bundled: Uint8Array | undefined;
  function bundledCodes(): Uint8Array {
    if (bundled) return bundled;
    const digits = new Uint8Array(rows * bundles);
    for (const { ofColumn, bundle, place } of placed)
      for (let row = 0; row < rows; row++) digits[row * bundles + bundle] += ofColumn[row] * place;
    bundled = digits;
    return digits;
  }
  return { rows, columns, codes, bounds, facts, bundles, bundledCodes };
}

// An ensemble that only reweights its rows hands every member the same table.
const binned = new WeakMap<Table, BinnedTable>();

export function binTable(table: Table): BinnedTable {
  return cached(binned, table, () => withQuantileBinner(table.rows, (binner) => binAfresh(table, binner)));
}
