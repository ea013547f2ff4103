import type { Table } from "@islet/core";
import { math } from "@islet/numeric";
import { padded } from "@islet/numeric/kernels";
import { BUNDLE_BYTES, NODE_WORDS, RECORD_BYTES } from "../kernels.generated.ts";
import { withKernels } from "../kernels.ts";
import { binTable } from "./binning.ts";

export interface TreeRules {
  readonly depth?: number | null;
  /** With a limit, the leaf that gains most is split first. */
  readonly leaves?: number;
  readonly leastLeafRows: number;
  /** Columns drawn at each node. */
  readonly tries: number;
  readonly randomCuts?: boolean;
  /** For each column: 1 if the tree may only rise with it, -1 if it may only fall, and otherwise 0. */
  readonly signs?: readonly number[];
  /** For boosting. Without it, sums are weight x label and weight, and a pure node is a leaf. */
  readonly newton?: { readonly ridge: number; readonly leastHessian: number };
}

export interface TreeBuilder {
  /** What one unit of weight is in `sums`. Their total must stay within `totalWeight` units. */
  readonly unit: number;
  /** [rows, 2]: each row's gradient and hessian. */
  readonly sums: Int32Array;
  /** The rows to grow on go at its front, in ascending order. */
  readonly rows: Int32Array;
  /** For boosting: logits, labels and scaled weights. */
  readonly floats: readonly Float32Array[];
  /** For boosting: sets `sums` from those. */
  setGradients(): void;
  /** One tree's nodes. With a `rate`, leaves are scaled by it and added to those rows' logits. */
  grow(count: number, seed: number, rate?: number): Int32Array;
}

const HISTOGRAM_MEMORY = 64e6;
const MOST_HISTOGRAMS = 32;
/** Below this, a node has too few rows to pay for a whole histogram. */
const HISTOGRAM_ROWS = 256;

/** Lends the one tree builder, set up for a table, until `use` returns. */
export function withTreeBuilder<Result>(
  table: Table,
  rules: TreeRules,
  totalWeight: number,
  use: (builder: TreeBuilder) => Result,
): Result {
  const { rows, columns, bundles, ...binned } = binTable(table);
  const { leaves = 0, newton } = rules;
  const depth = rules.depth ?? 2 ** 30;
  const mostLeaves = Math.ceil(Math.min(rows / rules.leastLeafRows, leaves || Infinity, 2 ** depth));
  // Whole histograms pay only if most columns are searched at each node.
  const affordable =
    rules.tries * 2 > columns && rows >= HISTOGRAM_ROWS ? HISTOGRAM_MEMORY / (bundles * BUNDLE_BYTES) : 0;
  const histogramCount = Math.floor(
    Math.min(affordable, MOST_HISTOGRAMS, mostLeaves - 1, (2 * rows) / HISTOGRAM_ROWS),
  );
  const boosted = newton ? padded(rows) : 0;
  const bundled = histogramCount > 0 ? binned.bundledCodes() : [];
  const layout = {
    columnCodes: [Uint8Array, columns * rows, binned.codes],
    bundleCodes: [Uint8Array, bundled.length, bundled],
    facts: [Int32Array, binned.facts.length, binned.facts],
    binBounds: [Float32Array, binned.bounds.length, binned.bounds],
    sums: [Int32Array, 2 * padded(rows)],
    order: [Int32Array, rows],
    spareRows: [Int32Array, rows],
    columnOrder: [Int32Array, columns],
    columnSigns: [Int32Array, rules.signs?.length ?? 0, rules.signs ?? []],
    openRecords: [Uint8Array, (mostLeaves + 1) * RECORD_BYTES, "uncleared"],
    outNodes: [Int32Array, 2 * mostLeaves * NODE_WORDS, "uncleared"],
    histograms: [Uint8Array, histogramCount * bundles * BUNDLE_BYTES, "uncleared"],
    floats: [Float32Array, 3 * boosted],
  } as const;

  return withKernels(layout, (arrays, kernels) => {
    const { columnCodes, bundleCodes, facts, sums, order, spareRows, openRecords, outNodes, histograms } =
      arrays;
    // A power of two, so that whole-number weights stay exact.
    const unit = 2 ** Math.floor(math.log2(2 ** 30 / totalWeight));
    // The arrays are named, since spreading them would cost a tenth of a small tree's time.
    kernels.openTable({ columnCodes, bundleCodes, facts, sums, rows, bundleCount: bundles });
    kernels.setRules({
      spareRows,
      openRecords,
      outNodes,
      histograms,
      histogramCount,
      leastRows: HISTOGRAM_ROWS,
      depth,
      leaves,
      classifies: !newton,
    });
    kernels.setSearch({
      binBounds: arrays.binBounds,
      order: arrays.columnOrder,
      columnSigns: arrays.columnSigns,
      hasSigns: rules.signs !== undefined,
      columnCount: columns,
      columnTries: rules.tries,
      random: rules.randomCuts ?? false,
      rows: rules.leastLeafRows,
      hessian: Math.max(1, (newton?.leastHessian ?? 0) * unit),
      penalty: (newton?.ridge ?? 0) * unit,
    });
    const floats = [0, 1, 2].map((part) => arrays.floats.subarray(part * boosted, (part + 1) * boosted));
    const [logits, labels, weights] = floats;
    return use({
      unit,
      sums,
      rows: order,
      floats,
      setGradients: () => kernels.boostingSums({ logits, labels, weights, rows: boosted, sums }),
      grow(count, seed, rate) {
        const [shrinkage, addsScores] = [rate ?? 1, rate !== undefined];
        const grown = kernels.growTree({
          rows: order,
          count,
          seed,
          shrinkage,
          rowScores: logits,
          addsScores,
        });
        return outNodes.slice(0, grown * NODE_WORDS);
      },
    });
  });
}
