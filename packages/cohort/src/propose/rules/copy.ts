import { type Column, cellsOf } from "@islet/core";
import { quote } from "@islet/core/errors";
import { rowValues } from "../../profile.ts";
import type { Rule } from "./rule.ts";

const MOST_CODES = 10;
/** With fewer rows, a real predictor can match the outcome by luck. */
const LEAST_ROWS = 16;
/** So many, spread over the table, show a near-perfect correlation. */
const ENOUGH_ROWS = 20_000;

/** Whether the column has a few values, each of which goes with one outcome only. */
function isRecoding(column: Column, labels: Uint8Array, mostValues: number): boolean {
  const cells = cellsOf(column);
  const labelOf = new Map<number, number>();
  let filled = 0;
  for (let row = 0; row < labels.length; row++) {
    const cell = cells[row];
    if (column.type === "number" ? Number.isNaN(cell) : cell < 0) continue;
    if ((labelOf.get(cell) ?? labels[row]) !== labels[row]) return false;
    if (labelOf.set(cell, labels[row]).size > mostValues) return false;
    filled++;
  }
  return filled >= Math.max(LEAST_ROWS, labels.length / 2) && new Set(labelOf.values()).size === 2;
}

/** Whether the column is the numeric target in other units. */
function isRescaling(column: Column, target: Float64Array): boolean {
  if (column.type !== "number") return false;
  const sums = { count: 0, x: 0, y: 0, xx: 0, yy: 0, xy: 0 };
  for (let row = 0; row < target.length; row += Math.ceil(target.length / ENOUGH_ROWS)) {
    const value = column.values[row];
    if (Number.isNaN(value + target[row])) continue;
    sums.count++;
    sums.x += value;
    sums.y += target[row];
    sums.xx += value * value;
    sums.yy += target[row] ** 2;
    sums.xy += value * target[row];
  }
  const { count, x, y, xx, yy, xy } = sums;
  const squaredCorrelation = (count * xy - x * y) ** 2 / ((count * xx - x * x) * (count * yy - y * y));
  return count >= LEAST_ROWS && squaredCorrelation > 0.998 && squaredCorrelation < 1.001;
}

export const copy: Rule = ({ candidates, target, labels }) => {
  const [values, distinct] = [rowValues(target), target.raw.cells.length];
  const mostValues = distinct > MOST_CODES ? MOST_CODES : Math.max(distinct, 3);
  return candidates
    .filter(
      ({ column }) => isRecoding(column, labels, mostValues) || (distinct > 2 && isRescaling(column, values)),
    )
    .map(({ column: { name } }) => ({
      name,
      kind: "copy",
      evidence: `Column ${quote(name)} is a copy or recoding of the outcome, so any score would be meaningless.`,
    }));
};
