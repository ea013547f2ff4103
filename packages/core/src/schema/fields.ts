import { extentOf, fewValuesOf, sumOf, variesOver } from "@islet/numeric";
import { type Column, cellsOf, missingCount, type Table } from "../table.ts";
import {
  disclosedMoments,
  disclosedRange,
  enoughPatients,
  holdsOnlyCodes,
  medianOfPatients,
  usualRange,
  withoutLoneValues,
} from "./disclosure.ts";
import type { Field, NumberField } from "./schema.ts";
import { namedLevels } from "./small-counts.ts";

const short = (value: number): number => Number(value.toPrecision(4)) || 0;

const MOST_CODES = 12;

function codesOf(values: Float32Array, patients?: Int32Array): Pick<NumberField, "codes" | "otherCodes"> {
  const all = fewValuesOf(values, MOST_CODES);
  if (!all?.every(Number.isInteger)) return {};
  const codes = all.filter((code) => enoughPatients(values.length, patients, (row) => values[row] === code));
  // Where most values are rare, they are a small table's measurements.
  if (codes.length < Math.max(2, all.length / 2)) return {};
  return { codes, ...(codes.length < all.length && { otherCodes: true }) };
}

function usualAboveZero(
  values: Float32Array,
  patients?: Int32Array,
  counts?: Float64Array,
): number | undefined {
  const withoutZeros = values.map((value) => value || Number.NaN);
  return usualRange(withoutZeros, patients, counts)?.[0];
}

/** `patients` gives each row's patient, where some have several, and `counts` the patients that it stands for. */
export function fieldOf(
  column: Column,
  patients?: Int32Array,
  weights?: Float64Array,
  counts?: Float64Array,
): Field {
  const { name } = column;
  const { length } = cellsOf(column);
  const total = weights ? sumOf(weights) : length;
  const gaps = short(missingCount(column, counts) / (counts ? sumOf(counts) : length));
  if (column.type === "number") {
    const [least, greatest] = extentOf(column.values);
    const isPair = least < greatest && !variesOver(column.values, 2) && holdsOnlyCodes(column.values);
    const { mean, sd } = disclosedMoments(withoutLoneValues(column.values, patients), patients, weights);
    return {
      name,
      type: "number",
      range: disclosedRange(column.values, patients),
      mean: short(mean),
      sd: short(sd),
      median: short(medianOfPatients(column.values, patients, weights)),
      usual: usualRange(column.values, patients, counts),
      ...(least === 0 && !isPair && { usualAboveZero: usualAboveZero(column.values, patients, counts) }),
      ...(isPair ? { pair: [least, greatest] } : codesOf(column.values, patients)),
      gaps,
    };
  }
  const { named, rows } = namedLevels(column, patients, { weights });
  return {
    name,
    type: "category",
    categories: named.map((level) => column.levels[level]),
    shares: named.map((_, at) => short(rows[at] / total)),
    gaps,
  };
}

export function fieldsOf(table: Table, patients?: Int32Array): Field[] {
  return table.columns.map((column) => fieldOf(column, patients));
}
