// A column in small bins, from which bands are joined.

import type { Column, Dataset } from "@islet/core";
import { namedLevels } from "@islet/core/schema";
import { countBelow, quantilesOf, roundestBetween } from "@islet/numeric";

export interface Bins {
  /** Each row's bin. The last is for missing values and, in a category, the one before it for rare levels. */
  readonly codes: Uint8Array;
  /** The patients in each. */
  readonly sizes: Int32Array;
  /** For a number: where each bin but the first starts. */
  readonly cuts?: readonly number[];
  readonly levels?: readonly string[];
  /** 1 if the points may only rise with a number, and -1 if they may only fall. */
  readonly sign?: number;
}

const SHARES = [
  0, 0.02, 0.05, 0.1, 0.16, 0.23, 0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.77, 0.84, 0.9, 0.95, 0.98, 1,
];
const MOST_LEVELS = 30;

/** The roundest number between each two quantiles. */
function roundCuts(values: Float32Array, data: Dataset): number[] {
  const edges = [...new Set(quantilesOf(values, SHARES, data.weights).map(Math.fround))];
  const areWhole = values.every((value) => !(value % 1));
  const cuts = edges.slice(1).map((high, at) => roundestBetween(edges[at], high));
  return [...new Set(areWhole ? cuts.map(Math.ceil) : cuts)];
}

export function binsOf(column: Column, data: Dataset, patientRows: Int32Array): Bins {
  const codes = new Uint8Array(data.table.rows);
  const sizesOf = (count: number): Int32Array => {
    const sizes = new Int32Array(count);
    for (const row of patientRows) sizes[codes[row]]++;
    return sizes;
  };
  if (column.type === "category") {
    const { named } = namedLevels(column, data.patients, { most: MOST_LEVELS });
    const slots = column.levels.map((_, level) =>
      named.includes(level) ? named.indexOf(level) : named.length,
    );
    for (let row = 0; row < codes.length; row++) codes[row] = slots[column.codes[row]] ?? named.length + 1;
    return { codes, sizes: sizesOf(named.length + 2), levels: named.map((level) => column.levels[level]) };
  }
  const { values } = column;
  const cuts = roundCuts(values, data);
  const bounds = new Float32Array(cuts);
  for (let row = 0; row < codes.length; row++)
    codes[row] = Number.isNaN(values[row]) ? cuts.length + 1 : countBelow(bounds, values[row], true);
  return { codes, sizes: sizesOf(cuts.length + 2), cuts, sign: data.directions?.get(column.name) };
}

/** Whether the `values` of bands go the way of a number's sign, if it has one. The last bin is for missing values, which are free. */
export function obeysSign(
  { sign }: Bins,
  { ofBin, values }: { ofBin: Uint8Array; values: readonly number[] },
): boolean {
  return (
    !sign || ofBin.subarray(1, -1).every((band, before) => sign * (values[band] - values[ofBin[before]]) >= 0)
  );
}
