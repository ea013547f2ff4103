// Pairs of columns that nearly always keep one order, as systolic and diastolic pressure do. Two typed values that
// break it have probably been swapped.

import { type Dataset, rowPerPatient } from "../dataset.ts";
import { LEAST_PATIENTS } from "./disclosure.ts";
import { believableRange } from "./far-off.ts";
import type { Field, NumberField } from "./schema.ts";

const LEAST_PAIRS = 10 * LEAST_PATIENTS;
/** The share of patients who may break an order. */
const EXCEPTIONS = 0.01;
/** Unrelated columns can keep an order by chance, so it takes more patients to show one. */
const [RELATED, LEAST_UNRELATED_PAIRS] = [0.4, 300];
/** More would only take longer. */
const [MOST_PATIENTS, MOST_COLUMNS] = [5000, 100];

interface Measured {
  readonly field: NumberField;
  /** One for each patient. */
  readonly values: readonly number[];
}

interface Order {
  readonly upper: string;
  readonly lower: string;
  readonly correlation: number;
  /** The patients who break it. */
  readonly exceptions: readonly number[];
  /** Whether there are enough patients to tell, and nearly all keep it. */
  readonly isShown: boolean;
}

/** Undefined if these patients plainly do not keep it. */
function orderOf(upper: Measured, lower: Measured): Order | undefined {
  const exceptions: number[] = [];
  let [pairs, above, product] = [0, 0, 0];
  for (let patient = 0; patient < upper.values.length; patient++) {
    const [high, low] = [upper.values[patient], lower.values[patient]];
    if (Number.isNaN(high + low)) continue;
    pairs++;
    above += Number(high > low);
    product += (high - upper.field.mean) * (low - lower.field.mean);
    if (high >= low) continue;
    // Most pairs show within a few dozen patients that they have no order.
    const tolerated = Math.min(LEAST_PATIENTS + 2 * EXCEPTIONS * upper.values.length, 20 + patient / 10);
    if (exceptions.push(patient) > tolerated) return undefined;
  }
  const correlation = product / (pairs * upper.field.sd * lower.field.sd) || 0;
  const isShown =
    pairs >= (correlation >= RELATED ? LEAST_PAIRS : LEAST_UNRELATED_PAIRS) &&
    above > pairs / 2 &&
    exceptions.length <= Math.ceil(EXCEPTIONS * pairs);
  return { upper: upper.field.name, lower: lower.field.name, correlation, exceptions, isShown };
}

function measuredIn(fields: readonly Field[], data: Dataset): Measured[] {
  const all = rowPerPatient(data);
  const rows = Array.from(all).filter((_, at) => at % Math.ceil(all.length / MOST_PATIENTS) === 0);
  const columns = new Map(data.table.columns.map((column) => [column.name, column]));
  return fields
    .filter((field) => field.type === "number")
    .filter(({ pair, codes, madeFrom }) => !pair && !codes && !madeFrom)
    .slice(0, MOST_COLUMNS)
    .flatMap((field) => {
      const column = columns.get(field.name);
      return column?.type === "number" ? { field, values: rows.map((row) => column.values[row]) } : [];
    });
}

/** Where the two columns lie far apart, their ranges already show a swap. */
const canBeSwapped = (upper: NumberField, lower: NumberField): boolean =>
  upper !== lower && upper.date === lower.date && believableRange(upper)[0] < believableRange(lower)[1];

/**
 * For each field's name, its `notBelow`. An order that the field already has stays unless these patients plainly break it.
 * New ones are taken, the most closely related first, while few patients break any of them.
 */
export function ordersAmong(
  fields: readonly Field[],
  data: Dataset,
  isUpdate = false,
): Map<string, string[]> {
  const measured = measuredIn(fields, data);
  const known = new Map(measured.map(({ field }) => [field.name, field.notBelow ?? []]));
  const orders = measured.flatMap((upper) =>
    measured.flatMap((lower) =>
      canBeSwapped(upper.field, lower.field) ? (orderOf(upper, lower) ?? []) : [],
    ),
  );
  const few = Math.ceil(EXCEPTIONS * (measured[0]?.values.length ?? 0));
  const kept = new Map<string, string[]>();
  let queried = new Set<number>();
  orders.sort((a, b) => b.correlation - a.correlation);
  for (const { upper, lower, correlation, exceptions, isShown } of orders) {
    const next = new Set([...queried, ...exceptions]);
    // The model's earlier patients are not here to say whether they kept a chance order.
    const isNew = isShown && next.size <= few && (!isUpdate || correlation >= RELATED);
    if (!isNew && !known.get(upper)?.includes(lower)) continue;
    queried = next;
    kept.set(upper, [...(kept.get(upper) ?? []), lower]);
  }
  return kept;
}
