// What the user has typed. Cells are cleaned by the very code that `predict` uses.

import { type Field, InputError, textsOf } from "@islet/core";
import { range } from "@islet/numeric";
import { schemaCleaner } from "@islet/tables/cells";
import { queriesFor } from "../queries.ts";
import type { Value } from "../typical.ts";
import { element, fields, schema } from "./model.ts";

export interface Entry {
  readonly field: Field;
  readonly value: Value;
  /** Why there can be no risk. */
  readonly fault?: string;
  /** Why there is none until the user confirms the value. */
  readonly query?: string;
  readonly isConfirmed?: boolean;
  /** True for a value that is beyond any in training. */
  readonly outside?: boolean;
}

/** A field has only the parts that it needs. */
const partOf = (at: number, part: string): HTMLInputElement | null => element(`field-${at}-${part}`);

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
    const [value] = column.values;
    const [low, high] = field.type === "number" ? field.range.map(Math.fround) : [];
    return { field, value, outside: value < low || value > high };
  } catch (error) {
    if (error instanceof InputError)
      return { field, value: Number.NaN, fault: "Type a plain number, such as 1234.5." };
    throw error;
  }
}

/** A list and its box for another value are one field, so using either empties the other. */
export function keepOneValue({ id }: HTMLInputElement): void {
  const twin = element<HTMLInputElement>(id.endsWith("-other") ? id.replace("-other", "") : `${id}-other`);
  if (twin) twin.value = "";
}

/** Shows the box only while there is a query. A tick holds only for the value and the query that it was given for. */
function isConfirmed(box: HTMLInputElement | null, value: Value, query: string | undefined): boolean {
  if (!box) return false;
  const asked = query ? `${value} ${query}` : "";
  if (box.dataset.asked !== asked) box.checked = false;
  box.dataset.asked = asked;
  box.parentElement?.toggleAttribute("hidden", !query);
  return box.checked;
}

/** Reads every field, and marks those with a problem. */
export function readEntries(): Entry[] {
  const typed = fields.map((field, at) => {
    const other = partOf(at, "other");
    return read(field, other?.value ? other : element(`field-${at}`));
  });
  const patient = typed.map(({ value }) => value);
  const queries = queriesFor(fields, patient);
  return typed.map((entry, at) => {
    const query = queries[at];
    const confirmed = isConfirmed(partOf(at, "confirm"), entry.value, query);
    element(`field-${at}-problem`).textContent =
      entry.fault ?? query ?? (entry.outside ? "Outside the training range." : "");
    const isInvalid = Boolean(entry.fault ?? (query && !confirmed));
    element(`field-${at}`).setAttribute("aria-invalid", String(isInvalid));
    return { ...entry, query, isConfirmed: confirmed };
  });
}
