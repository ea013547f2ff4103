// What POST /predict takes, as JSON Schema for the API's description and as the check that enforces it.
import { type Field, InputError } from "@islet/core";
import { checkedPatient, type Patient, patientSchema } from "@islet/recipes";

export function requestSchema(fields: readonly Field[]): object {
  return {
    type: "object",
    required: ["rows"],
    properties: { rows: { type: "array", items: patientSchema(fields) } },
  };
}

/** Not left to Fastify's validator, which cannot take a column called `__proto__`, and would turn `"5"` into a number. */
export function checkedRows(body: unknown, fields: readonly Field[]): Patient[] {
  const rows = (body as { rows?: unknown } | null)?.rows;
  if (!Array.isArray(rows)) throw new InputError('Send { "rows": [{ "column": value }] }.');
  return rows.map((row, at) => checkedPatient(row, fields, at + 1));
}
