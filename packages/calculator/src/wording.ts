// How the calculator writes a field and its values.

import type { Field } from "@islet/core";
import { labelsOf, type NumberField, namerFor } from "@islet/core/schema";
import { dateText, percent } from "@islet/pages";
import type { Value } from "./typical.ts";

export function nameOf(field: Field): string {
  return field.label ?? field.name;
}

/** Never 0% or 100%, which no model knows. */
export function riskText(risk: number): string {
  if (risk < 0.0005 || risk >= 0.9995) return risk < 0.5 ? "<0.1%" : ">99.9%";
  return percent(risk);
}

export const spanText = (span: readonly number[]): string => [...new Set(span.map(riskText))].join(" to ");

/** The values to choose among, unless the field is typed. */
export function choicesOf(field: Field): readonly Value[] | undefined {
  if (field.type === "category") return field.categories;
  const { pair, codes, otherCodes, date } = field;
  const [low, high] = field.range;
  if (pair || date) return pair;
  const named = Object.keys(field.values ?? {})
    .map(Number)
    .filter(Number.isInteger);
  const inOrder = (values: readonly number[]): number[] => [...new Set(values)].sort((a, b) => a - b);
  // The file does not list rare codes, but the labels may.
  if (codes)
    return otherCodes ? inOrder([...codes, ...named.filter((code) => code >= low && code <= high)]) : codes;
  // With no codes to go by, the names must cover a whole scale, or a short one from end to end.
  const isScale =
    named.length > Math.max(1, high - low) ||
    (named.length > 2 && high - low < 10 && named.includes(low) && named.includes(high));
  return isScale ? inOrder(named) : undefined;
}

export function valueText(field: Field, value: Value): string {
  if (field.type === "number" && field.date) return dateText(Number(value));
  const plain = typeof value === "number" ? String(Number(value.toPrecision(7))) : value;
  const named = namerFor(labelsOf([field])).value(field.name, plain);
  return named === plain && `${choicesOf(field)}` === "0,1" ? (["No", "Yes"][Number(value)] ?? plain) : named;
}

export function withUnit(field: Field, text: string): string {
  return field.unit && !choicesOf(field) ? `${text} ${field.unit}` : text;
}

export function typicalText(field: NumberField): string {
  const typical = field.median ?? field.mean;
  const digits = Math.abs(typical) < 30 * field.sd ? 3 : 4;
  return withUnit(field, valueText(field, field.date ? typical : Number(typical.toPrecision(digits))));
}
