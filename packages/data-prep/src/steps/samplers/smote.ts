// SMOTE and SMOTE-NC (Chawla and others, 2002). Departures: distances are on standardised columns, so
// that units do not matter, and a differing category counts as one standard deviation.

import { type Column, cellsOf, defineSampler, levelCounts, takeRows, takeTableRows } from "@islet/core";
import {
  cached,
  createRandom,
  drawsBelow,
  extentOf,
  joinArrays,
  momentsOf,
  nearestNeighbours,
  randomBelow,
  range,
  take,
  variesOver,
} from "@islet/numeric";
import { z } from "zod";
import { isMeasurement } from "../transforms/columnwise.ts";
import { balanceOptions, classesOf, shortfall } from "./rebalance.ts";

/** A category's rarer levels add nothing to the distance, which bounds its width. */
const MOST_LEVELS = 20;

/** The axes along which one column of the smaller class separates rows. */
function axesOf(column: Column, continuous: boolean, weights: Float64Array): Float32Array[] {
  if (column.type === "category") {
    const counts = levelCounts(column);
    // In order of first appearance, since the levels' own order may depend on other rows.
    const levels = [...new Set(column.codes)]
      .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))
      .slice(0, MOST_LEVELS);
    return levels.map((level) =>
      Float32Array.from(column.codes, (code) => (code === level ? Math.SQRT1_2 : 0)),
    );
  }
  const { mean, variance } = momentsOf(column.values, weights);
  const [least, greatest] = extentOf(column.values);
  const unit = continuous ? Math.sqrt(variance) : greatest - least;
  const axis = new Float32Array(column.values.length);
  for (let row = 0; row < axis.length; row++) axis[row] = (column.values[row] - mean) / unit || 0;
  return [axis];
}

/** [rows, count]: each row's nearest others. */
function neighboursAmong(axes: readonly Float32Array[], count: number): Int32Array {
  const { rows: found } = nearestNeighbours(axes, axes, count + 1);
  const others = new Int32Array(axes[0].length * count);
  for (let row = 0; row < axes[0].length; row++) {
    let from = row * (count + 1);
    for (let at = row * count; at < (row + 1) * count; at++) {
      if (found[from] === row) from++;
      others[at] = found[from++];
    }
  }
  return others;
}

/** For each row, the neighbour whose cells in these columns most of its neighbours share; the nearest on a tie. */
function commonestNeighbours(
  block: readonly (Float32Array | Int32Array)[],
  neighbours: Int32Array,
  count: number,
): Int32Array {
  // One number for each pattern of cells: irrational weights keep different patterns apart.
  const patterns = new Float64Array(block[0].length);
  block.forEach((cells, column) => {
    const weight = Math.sqrt(column + Math.PI);
    for (let row = 0; row < patterns.length; row++) patterns[row] += (cells[row] || 0) * weight;
  });
  const commonest = new Int32Array(patterns.length);
  for (let row = 0; row < patterns.length; row++) {
    let most = 0;
    for (let a = row * count; a < (row + 1) * count && most * 2 <= count; a++) {
      let votes = 0;
      for (let b = a; b < (row + 1) * count; b++)
        if (patterns[neighbours[a]] === patterns[neighbours[b]]) votes++;
      if (votes <= most) continue;
      commonest[row] = neighbours[a];
      most = votes;
    }
  }
  return commonest;
}

export const smote = defineSampler({
  kind: "smote",
  module: import.meta.url,
  summary: "Invents rows of the smaller class between near neighbours; categories go by the neighbours' vote",
  options: balanceOptions.extend({
    neighbours: z.int().min(1).default(5).describe("Neighbours to choose among"),
  }),
  addsRows: true,
  sample({ ratio, neighbours: wanted }, data, { seed, onNotice }) {
    const classes = classesOf(data);
    const { minority } = classes;
    const added = shortfall(classes, ratio);
    if (added === 0 || data.table.columns.length === 0) return data;
    const count = Math.min(wanted, minority.length - 1);
    if (count < wanted)
      onNotice(`The smaller class had too few rows for SMOTE's ${wanted} neighbours, so it used fewer.`);

    const random = createRandom(seed);
    const bases = drawsBelow(random, minority.length, added);
    const result = takeRows(data, joinArrays([range(data.table.rows), take(minority, bases)]));
    if (count === 0) return result;

    const { columns } = takeTableRows(data.table, minority);
    const continuous = data.table.columns.map(
      (column) => isMeasurement(column) && variesOver(column.values, 2),
    );
    const weights = take(data.weights, minority);
    const axes = columns.flatMap((column, at) => axesOf(column, continuous[at], weights));
    const neighbours = neighboursAmong(axes, count);
    const partners = bases.map((base) => neighbours[base * count + randomBelow(random, count)]);
    const distances = new Float32Array(added).map(random);

    // The indicators of one category are copied together, so that exactly one of them stays on.
    const donors = new Map<string, Int32Array>();
    columns.forEach((column, at) => {
      const cells = cellsOf(column);
      const made = cellsOf(result.table.columns[at]).subarray(data.table.rows);
      if (continuous[at]) {
        for (let row = 0; row < added; row++)
          made[row] += distances[row] * (cells[partners[row]] - made[row]) || 0;
        return;
      }
      const block = columns
        .filter(({ source }, other) => source === column.source && !continuous[other])
        .map(cellsOf);
      const donor = cached(donors, column.source, () => commonestNeighbours(block, neighbours, count));
      for (let row = 0; row < added; row++) made[row] = cells[donor[bases[row]]];
    });
    return result;
  },
});
