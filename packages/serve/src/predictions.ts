// What POST /predict takes and gives.

import { type Assessment, assess } from "@islet/calculator";
import { InputError, textsOf } from "@islet/core";
import { checkedPatient, joinRisks, type Model, noRisks, type Risks, type Score } from "@islet/runtime";
import { readAllPatients } from "@islet/tables";
import { batching } from "./batching.ts";

/** A row that has no risk has NaN, which JSON writes as null. */
interface Answer extends Risks {
  readonly gaps: string[][];
  readonly unfamiliar: string[][];
  readonly notices?: (readonly string[])[];
  /** `row` is a position in `rows`, from 0. */
  readonly errors?: { readonly row: number; readonly message: string; readonly column?: string }[];
  readonly fingerprint: string;
  readonly explanation?: Assessment;
}

async function explained(model: Model, rows: readonly unknown[]): Promise<Assessment> {
  const { schema } = model.metadata;
  const patients = rows.map((row) => checkedPatient(row, schema.fields));
  if (schema.visits) throw new InputError('A model of histories is explained by "islet explain".');
  if (patients.length !== 1) throw new InputError("Send one row with explain.");
  const { table } = await readAllPatients(patients, schema, {
    numeric: schema.fields.map(({ name }) => name),
  });
  const values = table.columns.map(
    (column) => (column.type === "number" ? column.values : textsOf(column))[0],
  );
  return assess(model, schema.fields, values);
}

/** Bodies are not left to Fastify's validator, which cannot take a column called `__proto__`, and would turn `"5"` into a number. */
export function answerer(model: Model): (body: unknown) => Promise<Answer> {
  const { fingerprint, metadata } = model;
  const score = batching((rows: readonly unknown[]) => model.scoreAll(rows));
  return async (body) => {
    const {
      rows,
      numeric = [],
      explain,
      fingerprint: wanted = fingerprint,
    }: Record<string, unknown> = Object(body);
    if (wanted !== fingerprint)
      throw Object.assign(new Error(`This service runs another model, ${fingerprint}.`), { statusCode: 409 });
    if (!Array.isArray(rows)) throw new InputError('Send { "rows": [{ "column": value }] }.');
    if (!Array.isArray(numeric) || !numeric.every((name) => typeof name === "string"))
      throw new InputError('"numeric" must be a list of columns.');
    const results = await (numeric.length > 0 ? model.scoreAll(rows, { numeric }) : score(rows));
    const errors = results.flatMap((result, row) =>
      "error" in result ? { row, message: result.error.message, column: result.error.column } : [],
    );
    const scored = results.find((result) => "risk" in result);
    if (!scored && errors.length > 0)
      throw new InputError(
        `${rows.length > 1 ? "No row has a risk. In the first: " : ""}${errors[0].message}`,
      );
    const blank: Score = { ...noRisks(scored ?? { risk: Number.NaN }), gaps: [], unfamiliar: [] };
    const scores = results.map((result) => ("error" in result ? blank : result));
    return {
      ...joinRisks(scores),
      gaps: scores.map(({ gaps }) => gaps),
      unfamiliar: scores.map(({ unfamiliar }) => unfamiliar),
      notices: metadata.schema.visits && scores.map(({ notices = [] }) => notices),
      errors: errors.length > 0 ? errors : undefined,
      fingerprint,
      explanation: explain === true ? await explained(model, rows) : undefined,
    };
  };
}
