import { sumOf } from "./arrays.ts";
import { extentOf, momentsOf } from "./column-statistics.ts";
import { compareText, type Field, LEAST_CATEGORY_ROWS } from "./schema.ts";
import { type Column, cellsOf, levelCounts, type Table } from "./table.ts";

function roundedRange(...ends: number[]): [number, number] {
  const [least, greatest] = ends.map((value) => Number(value.toPrecision(7)));
  if (!(least <= greatest)) return [0, 0];
  const step = 10 ** Math.floor(Math.log10((greatest - least || Math.abs(least) || 1) / 5));
  const rounded = (steps: number): number => Number((steps * step).toPrecision(12));
  return [rounded(Math.floor(least / step)), rounded(Math.ceil(greatest / step))];
}

export function fieldOf(column: Column): Field {
  const { name } = column;
  const rows = cellsOf(column).length;
  const short = (value: number): number => Number(value.toPrecision(4)) || 0;
  if (column.type === "number") {
    const { values } = column;
    const [least, greatest, present] = extentOf(values);
    // With only a few values, even the mean would give them away.
    const { mean = 0, variance = 0 } = present < LEAST_CATEGORY_ROWS ? {} : momentsOf(values);
    return {
      name,
      type: "number",
      range: roundedRange(least, greatest),
      mean: short(mean),
      sd: short(Math.sqrt(variance)),
      gaps: short(1 - present / rows),
    };
  }
  const counts = levelCounts(column);
  const common = [...counts.keys()]
    .filter((level) => counts[level] >= LEAST_CATEGORY_ROWS)
    .sort((a, b) => compareText(column.levels[a], column.levels[b]));
  return {
    name,
    type: "category",
    categories: common.map((level) => column.levels[level]),
    shares: common.map((level) => short(counts[level] / rows)),
    gaps: short(1 - sumOf(counts) / rows),
  };
}

export function fieldsOf(table: Table): Field[] {
  return table.columns.map(fieldOf);
}
