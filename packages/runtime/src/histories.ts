// A patient from another program, with a list of visits.
import { InputError, quote } from "@islet/core/errors";
import type { Visits } from "@islet/core/schema";
import type { Patient } from "./patient.ts";

/** The rows of two tables and the moment of prediction, as `predict` would be given them. `fixed` has been checked already. */
export function tablesOf(
  fixed: Patient,
  given: Patient,
  model: Visits,
): { patient: object; visits: object[]; asOf?: string } {
  const { visits, asOf } = given;
  if (!Array.isArray(visits))
    throw new InputError('The patient has no "visits". Send a list of them, which may be empty.');
  if (asOf !== undefined && typeof asOf !== "string" && typeof asOf !== "number")
    throw new InputError('"asOf" must be a time, such as 30 or "2024-01-31".');
  const isNeeded = asOf === undefined && visits.length > 0;
  if (isNeeded && model.asOf === "")
    throw new InputError(
      'The patient has no "asOf". Send the moment of prediction, such as "2024-01-31T09:30".',
    );
  const rows = visits.map((visit) => {
    const row: Patient = Object(visit);
    const absent = [model.time, model.variable, model.value].find(
      (name) => name !== undefined && !Object.hasOwn(row, name),
    );
    if (absent !== undefined) throw new InputError(`The patient has a visit with no ${quote(absent)}.`);
    return { ...row, [model.key]: 1 };
  });
  const moment = Object.hasOwn(given, model.asOf) && { [model.asOf]: given[model.asOf] };
  return { patient: { ...fixed, ...moment, [model.key]: 1 }, visits: rows, asOf: asOf?.toString() };
}

/** What `tablesOf` takes, as JSON Schema. */
export function visitsSchemaOf({ time, variable, value, series, asOf }: Visits): object {
  const cell = { type: ["number", "string", "null"] };
  const variables = [...new Set(series.map((entry) => entry.variable))];
  const results =
    variable === undefined
      ? Object.fromEntries(variables.map((name) => [name, cell]))
      : {
          [variable]: { type: "string", examples: variables },
          ...(value !== undefined && { [value]: cell }),
        };
  return {
    type: "array",
    description: `Those after ${asOf || "asOf"} are not read`,
    items: { type: "object", required: [time], properties: { [time]: cell, ...results } },
  };
}
