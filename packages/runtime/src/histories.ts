// Patients from another program, each with a list of visits.
import { InputError, listOf, quote } from "@islet/core/errors";
import type { Visits } from "@islet/core/schema";
import { columnFinder } from "@islet/tables/cells";
import { namesInVisits } from "@islet/tables/visits";
import type { Patient } from "./patient.ts";

/** The rows of two tables, as `predict` would read them. A variable that the model has never heard of is a slip, and no missing value. */
export function tablesOf(
  patients: readonly Patient[],
  given: readonly unknown[],
  model: Visits,
): { patients: object[]; visits: object[] } {
  const known = columnFinder(namesInVisits(model));
  const blanks = Object.fromEntries(
    model.variable === undefined ? model.series.map(({ variable }) => [variable, null]) : [],
  );
  const visits = given.flatMap((patient, at) => {
    const { visits: own } = Object(patient) as Patient;
    const who = given.length > 1 ? `Row ${at + 1}` : "The patient";
    if (!Array.isArray(own))
      throw new InputError(`${who} has no "visits". Send a list of them, which may be empty.`);
    return own.map((visit) => {
      const row = Object(visit) as Patient;
      const absent = [model.time, model.variable, model.value].find(
        (name) => name !== undefined && !Object.hasOwn(row, name),
      );
      if (absent !== undefined || row[model.time] === null)
        throw new InputError(`${who} has a visit with no ${quote(absent ?? model.time)}.`);
      const names =
        model.variable === undefined
          ? Object.keys(row).filter(
              (name) => ![model.key, model.time].includes(name) && !model.asOf.includes(name),
            )
          : [String(row[model.variable])];
      const unknown = names.find((name) => known(name) < 0);
      if (unknown !== undefined)
        throw new InputError(
          `${who} has a result of ${quote(unknown)}, which the model does not know. It knows ${listOf(
            [...new Set(model.series.map(({ variable }) => quote(variable)))],
            40,
          )}.`,
        );
      return { ...blanks, ...row, [model.key]: at + 1 };
    });
  });
  const momentOf = (patient: Patient): object =>
    Object.hasOwn(patient, model.asOf) ? { [model.asOf]: patient[model.asOf] } : {};
  return {
    patients: patients.map((patient, at) => ({
      ...patient,
      ...momentOf(Object(given[at])),
      [model.key]: at + 1,
    })),
    visits,
  };
}

/** What `tablesOf` takes, as JSON Schema. */
export function visitsSchemaOf({ time, variable, value, series, asOf }: Visits): object {
  const cell = { type: ["number", "string", "null"] };
  const variables = [...new Set(series.map((own) => own.variable))];
  const results =
    variable === undefined
      ? variables.map((name) => [name, cell])
      : [
          [variable, { type: "string", examples: variables }],
          ...(value === undefined ? [] : [[value, cell]]),
        ];
  return {
    type: "array",
    description: `Those after ${asOf} are not read`,
    items: { type: "object", required: [time], properties: Object.fromEntries([[time, cell], ...results]) },
  };
}
