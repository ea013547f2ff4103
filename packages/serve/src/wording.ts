// How the calculator writes a field and its values.
import type { Field } from "@islet/core";
import { labelsOf, namerFor } from "@islet/core/schema";
import type { Value } from "./typical.ts";

export function nameOf(field: Field): string {
  return field.label ?? field.name;
}

/** Never 0% or 100%, which no model knows. */
export function riskText(risk: number): string {
  if (risk < 0.0005 || risk >= 0.9995) return risk < 0.5 ? "<0.1%" : ">99.9%";
  return `${(100 * risk).toFixed(1)}%`;
}

/** The values to choose among, unless the field is typed. */
export function choicesOf(field: Field): readonly Value[] | undefined {
  if (field.type === "category") return field.categories;
  const named = Object.keys(field.values ?? {}).map(Number);
  // Only names for a whole scale make it a list.
  const isScale =
    named.length > field.range[1] - field.range[0] && named.length > 1 && named.every(Number.isInteger);
  return field.pair ?? (isScale ? named.sort((a, b) => a - b) : undefined);
}

export function valueText(field: Field, value: Value): string {
  if (field.type === "number" && field.date)
    return new Date(Number(value) * 86_400_000).toISOString().slice(0, 10);
  const plain = typeof value === "number" ? String(Number(value.toPrecision(7))) : value;
  const named = namerFor(labelsOf([field])).value(field.name, plain);
  return named === plain && `${choicesOf(field)}` === "0,1" ? (["No", "Yes"][Number(value)] ?? plain) : named;
}

export function withUnit(field: Field, text: string): string {
  return field.unit && !choicesOf(field) ? `${text} ${field.unit}` : text;
}

export function typicalText(field: Extract<Field, { type: "number" }>): string {
  const typical = field.median ?? field.mean;
  return withUnit(
    field,
    valueText(
      field,
      field.date ? typical : Number(typical.toPrecision(Math.abs(typical) < 30 * field.sd ? 3 : 4)),
    ),
  );
}
