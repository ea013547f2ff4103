// Columns that shape the evaluation, and not the model.
import { type CategoryColumn, categoryColumn, InputError, quantilesOf, quote, variesOver } from "@islet/core";
import {
  type Cleaning,
  parseDateCells,
  parseNumberCells,
  toCategoryColumn,
  toNumberColumn,
} from "../cells/clean.ts";
import type { RawColumn } from "../cells/raw-column.ts";

function refuseGap(name: string, row: number, { rowNumbers }: Cleaning): void {
  if (row >= 0)
    throw new InputError(
      `Row ${rowNumbers[row]} has no ${quote(name)}, so it belongs to no split. Fill it in, or delete the row.`,
    );
}

export function readSites(raw: RawColumn, cleaning: Cleaning): CategoryColumn {
  const sites = toCategoryColumn(raw, cleaning);
  refuseGap(raw.name, sites.codes.indexOf(-1), cleaning);
  return sites;
}

export function readTimes(raw: RawColumn, cleaning: Cleaning): Float32Array {
  const numbers = parseNumberCells(raw, cleaning);
  const date = numbers.unreadable.length > raw.cells.length / 2;
  const { values } = toNumberColumn(raw, date ? parseDateCells(raw, cleaning) : numbers, cleaning, {
    date,
    remedy: "choose another column",
  });
  refuseGap(raw.name, values.findIndex(Number.isNaN), cleaning);
  return values;
}

/** A measurement is cut into thirds. */
export function readSubgroups(raw: RawColumn, cleaning: Cleaning): CategoryColumn {
  const cells = parseNumberCells(raw, cleaning);
  if (cells.unreadable.length > 0 || !variesOver(new Float32Array(cells.values), 10))
    return toCategoryColumn(raw, cleaning);
  const { values } = toNumberColumn(raw, cells, cleaning, { remedy: "" });
  const cuts = quantilesOf(values, [1 / 3, 2 / 3]).map((cut) => Number(cut.toPrecision(3)));
  const names = [`1: up to ${cuts[0]}`, `2: up to ${cuts[1]}`, `3: over ${cuts[1]}`];
  return categoryColumn(
    raw.name,
    Array.from(values, (value) =>
      Number.isNaN(value) ? "" : names[cuts.filter((cut) => value > Math.fround(cut)).length],
    ),
  );
}
