// One patient from another program, which is held to stricter rules than a file: a typo must not pass for a missing value.

import type { Field, ModelMetadata } from "@islet/core";
import { InputError, quote } from "@islet/core/errors";
import { visitsSchemaOf } from "./histories.ts";

export type Patient = Readonly<Record<string, unknown>>;

interface Kind {
  readonly schema: object;
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

const DATE = /^\d{4}-\d\d-\d\d$/;
const KINDS = {
  number: { schema: { type: ["number", "null"] }, wanted: "a number", accepts: Number.isFinite },
  date: {
    schema: { type: ["string", "null"], format: "date" },
    wanted: "a date such as 2024-01-31",
    accepts: (value) => typeof value === "string" && DATE.test(value),
  },
  category: {
    schema: { type: ["string", "number", "boolean", "null"] },
    wanted: "text",
    accepts: (value) => typeof value === "string" || typeof value === "boolean" || Number.isFinite(value),
  },
} satisfies Record<string, Kind>;

function kindOf(field: Field): Kind {
  return field.type === "number" && field.date ? KINDS.date : KINDS[field.type];
}

/** What `checkedPatient` takes, as JSON Schema. */
export function patientSchema({ fields, visits }: ModelMetadata["schema"]): object {
  const describe = (field: Field): string =>
    [
      field.label,
      field.unit,
      field.type === "category" && `One of: ${field.categories.join(", ")}`,
      "null is a missing value",
    ]
      .filter(Boolean)
      .join(". ");
  const properties = Object.fromEntries([
    ...fields.map((field) => [field.name, { ...kindOf(field).schema, description: describe(field) }]),
    ...(visits ? [["visits", visitsSchemaOf(visits)]] : []),
  ]);
  const moment = visits && { asOf: { type: ["string", "number"], description: "The moment of prediction" } };
  return {
    type: "object",
    required: [...Object.keys(properties), ...(visits?.asOf === "" ? ["asOf"] : [])],
    properties: { ...properties, ...moment },
  };
}

/** The patient's values in the model's columns alone. */
export function checkedPatient(patient: unknown, fields: readonly Field[]): Patient {
  const given: Patient = typeof patient === "object" ? Object(patient) : {};
  const entries = fields.map((field) => {
    const value = Object.hasOwn(given, field.name) ? given[field.name] : undefined;
    if (value === null || kindOf(field).accepts(value)) return [field.name, value];
    const name = quote(field.name);
    const message =
      value === undefined
        ? `The patient has no ${name}. Send null for a missing value.`
        : `${name} must be ${kindOf(field).wanted}, or null.`;
    throw Object.assign(new InputError(message), { column: field.name });
  });
  return Object.fromEntries(entries);
}
