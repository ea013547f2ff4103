// What POST /predict takes, as JSON Schema for the API's description and as the check that enforces it.
import { type Field, InputError, quote } from "@islet/core";

export type Row = Readonly<Record<string, unknown>>;

interface Kind {
  readonly schema: object;
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

const DATE = /^\d{4}-\d\d-\d\d$/;
const KINDS = {
  number: {
    schema: { type: ["number", "null"] },
    wanted: "a number",
    accepts: (value) => typeof value === "number",
  },
  date: {
    schema: { type: ["string", "null"], format: "date" },
    wanted: "a date such as 2024-01-31",
    accepts: (value) => typeof value === "string" && DATE.test(value),
  },
  category: {
    schema: { type: ["string", "number", "boolean", "null"] },
    wanted: "text",
    accepts: (value) => typeof value !== "object",
  },
} satisfies Record<string, Kind>;

function kindOf(field: Field): Kind {
  return field.type === "number" && field.date ? KINDS.date : KINDS[field.type];
}

export function requestSchema(fields: readonly Field[]): object {
  const describe = (field: Field): string =>
    [
      field.label,
      field.unit,
      field.type === "category" && `One of: ${field.categories.join(", ")}`,
      "null is a gap",
    ]
      .filter(Boolean)
      .join(". ");
  const properties = Object.fromEntries(
    fields.map((field) => [field.name, { ...kindOf(field).schema, description: describe(field) }]),
  );
  return {
    type: "object",
    required: ["rows"],
    properties: {
      rows: {
        type: "array",
        items: { type: "object", required: fields.map(({ name }) => name), properties },
      },
    },
  };
}

/**
 * A request's rows, with only the model's columns. This is not left to Fastify's validator, which cannot
 * take a column called `__proto__`, and would turn `"5"` and `false` into numbers.
 */
export function checkedRows(body: unknown, fields: readonly Field[]): Row[] {
  const rows = (body as { rows?: unknown } | null)?.rows;
  if (!Array.isArray(rows)) throw new InputError('Send { "rows": [{ "column": value }] }.');
  return rows.map((row: Row | null, at) =>
    Object.fromEntries(
      fields.map((field) => {
        const value =
          row && typeof row === "object" && Object.hasOwn(row, field.name) ? row[field.name] : undefined;
        if (value === undefined)
          throw new InputError(`Row ${at + 1} has no ${quote(field.name)}. Send null for a gap.`);
        if (value !== null && !kindOf(field).accepts(value))
          throw new InputError(
            `In row ${at + 1}, ${quote(field.name)} must be ${kindOf(field).wanted}, or null.`,
          );
        return [field.name, value];
      }),
    ),
  );
}
