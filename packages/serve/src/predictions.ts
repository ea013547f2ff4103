// What POST /predict takes and gives.

import { InputError, textsOf } from "@islet/core";
import type { Risks } from "@islet/runtime";
import { checkedPatient, joinRisks, type Model, type Patient } from "@islet/runtime";
import { readAllPatients } from "@islet/tables";
import { type Assessment, assess } from "./assess.ts";
import { batching } from "./batching.ts";

interface Question {
  readonly rows?: unknown;
  readonly fingerprint?: unknown;
  readonly explain?: unknown;
}

interface Answer extends Risks {
  readonly gaps: string[][];
  readonly unfamiliar: string[][];
  readonly fingerprint: string;
  readonly explanation?: Assessment;
}

async function explained(model: Model, patients: readonly Patient[]): Promise<Assessment> {
  if (model.metadata.schema.visits)
    throw new InputError('A model of histories is explained by "islet explain".');
  if (patients.length !== 1) throw new InputError("Send one row with explain.");
  const { schema } = model.metadata;
  const { columns } = (await readAllPatients(patients, schema)).table;
  return assess(
    model,
    schema.fields,
    columns.map((column) => (column.type === "number" ? column.values : textsOf(column))[0]),
  );
}

/** Bodies are not left to Fastify's validator, which cannot take a column called `__proto__`, and would turn `"5"` into a number. */
export function answerer(model: Model): (body: unknown) => Promise<Answer> {
  const { fingerprint, metadata } = model;
  const score = batching(model.scoreAll);
  return async (body) => {
    const { rows, explain, fingerprint: wanted = fingerprint } = (body ?? {}) as Question;
    if (wanted !== fingerprint)
      throw Object.assign(new Error(`This service runs another model, ${fingerprint}.`), { statusCode: 409 });
    if (!Array.isArray(rows)) throw new InputError('Send { "rows": [{ "column": value }] }.');
    const scores = await score(rows);
    return {
      ...joinRisks(scores),
      gaps: scores.map(({ gaps }) => gaps),
      unfamiliar: scores.map(({ unfamiliar }) => unfamiliar),
      fingerprint,
      explanation:
        explain === true
          ? await explained(
              model,
              rows.map((row) => checkedPatient(row, metadata.schema.fields)),
            )
          : undefined,
    };
  };
}
