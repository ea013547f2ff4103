import type { ModelMetadata } from "@islet/core";
import { byOutputSchema, patientSchema } from "@islet/runtime";

const listOf = (items: object, description?: string): object => ({ type: "array", items, description });
const TEXT = { type: "string" };
const NAMES = listOf(TEXT);

function json(description: string, properties: object, required?: string[]): object {
  return {
    description,
    content: { "application/json": { schema: { type: "object", required, properties } } },
  };
}

const refusal = (description: string): object => json(description, { message: TEXT });

export function openApi(metadata: ModelMetadata, secured: boolean): object {
  const { schema, bootstrap } = metadata;
  const request = {
    rows: listOf(patientSchema(schema)),
    fingerprint: { type: "string", description: "If given, no other model answers" },
    numeric: listOf(TEXT, "Columns whose numbers are all real, even those that look like a code for missing"),
    explain: { type: "boolean", description: "For one row: adds what the calculator shows" },
  };
  const numbers = listOf({ type: ["number", "null"] });
  const risks = { risks: numbers, ...(bootstrap && { low: numbers, high: numbers }) };
  const error = { row: { type: "integer" }, message: TEXT, column: TEXT };
  const answer = {
    ...byOutputSchema(metadata, risks),
    gaps: listOf(NAMES, "Each row's columns with no value"),
    unfamiliar: listOf(
      NAMES,
      "Each row's columns with a new category, or a value far outside the training range",
    ),
    notices: schema.visits && listOf(NAMES, "For each row, what was not read of its history"),
    errors: listOf(
      { type: "object", properties: error },
      "The rows whose risk is null, each by its position from 0",
    ),
    fingerprint: { type: "string", description: "The SHA-256 of the model file" },
    explanation: { type: "object" },
  };
  const responses = {
    200: json("One risk for each row, in order", answer, ["risks", "gaps", "unfamiliar", "fingerprint"]),
    400: refusal("No row fits the model's schema"),
    409: refusal("The service runs another model than the fingerprint's"),
    413: refusal("The body is too large"),
  };
  return {
    openapi: "3.1.0",
    info: { title: "Islet risk model", version: "1" },
    paths: {
      "/predict": {
        post: {
          requestBody: { required: true, ...json("Patients", request, ["rows"]) },
          responses,
          security: secured ? [{ token: [] }] : [],
        },
      },
      "/health": { get: { responses: { 200: json("The service is up", { status: { const: "ok" } }) } } },
    },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
