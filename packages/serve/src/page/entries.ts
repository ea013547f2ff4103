// What the user has typed. Cells are cleaned by the very code that `predict` uses.

import { type Field, InputError, textsOf } from "@islet/core";
import { isPlausible } from "@islet/core/schema";
import { range } from "@islet/numeric";
import { schemaCleaner } from "@islet/tables/cells";
import type { Value } from "../typical.ts";
import { typicalText } from "../wording.ts";
import { element, fields, schema } from "./model.ts";

export interface Entry {
  readonly field: Field;
  readonly value: Value;
  /** Why there can be no risk. */
  readonly fault?: string;
  /** True for a believable value that is beyond any in training. */
  readonly outside?: boolean;
}

function judged(field: Extract<Field, { type: "number" }>, value: number): Entry {
  const [low, high] = field.range.map(Math.fround);
  if (!Number.isNaN(value) && !isPlausible(field, value))
    return {
      field,
      value,
      fault: `Far from the typical ${typicalText(field)}. Check the value and its unit.`,
    };
  return { field, value, outside: value < low || value > high };
}

function read(field: Field, input: HTMLInputElement): Entry {
  if (input.validity.badInput) return { field, value: Number.NaN, fault: "Finish the date, or clear it." };
  const raw = {
    columns: [{ name: field.name, cells: [input.value], codes: range(1) }],
    rowNumbers: range(1),
    favoursDecimalComma: false,
  };
  try {
    const [column] = schemaCleaner({ ...schema, fields: [field] })(raw).table.columns;
    if (column.type === "category") return { field, value: textsOf(column)[0] };
    return judged(field as Extract<Field, { type: "number" }>, column.values[0]);
  } catch (error) {
    if (error instanceof InputError)
      return { field, value: Number.NaN, fault: "Type a plain number, such as 1234.5." };
    throw error;
  }
}

/** Reads every field, and marks those with a problem. */
export function readEntries(): Entry[] {
  return fields.map((field, at) => {
    const input = element<HTMLInputElement>(`field-${at}`);
    const entry = read(field, input);
    element(`field-${at}-problem`).textContent =
      entry.fault ?? (entry.outside ? "Outside the training range." : "");
    input.setAttribute("aria-invalid", String(entry.fault !== undefined));
    return entry;
  });
}
