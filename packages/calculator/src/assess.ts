// All that the calculator shows of one patient. It runs in the page, or in the service for the page that it sends.

import { categoryColumn, type Field, numberColumn, type OpenModel, type Table, textsOf } from "@islet/core";
import { type Formulas, predictorsFrom } from "@islet/core/formulas";
import { layoutOf, risksAt } from "@islet/core/outcomes";
import type { Predictor } from "@islet/explain";
import { shap } from "@islet/explain/shap";
import { range } from "@islet/numeric";
import { isBlank, likeliestValue, plausibleValues, typicalValues, type Value } from "./typical.ts";

/** The least risk and the greatest. */
export type Span = readonly [number, number];

export interface Assessment {
  /** The risk at each of the model's positions, such as its times. All else is about the last. */
  readonly curve: readonly number[];
  readonly risk: number;
  /** Its 95% interval, if the model has one. */
  readonly interval?: Span;
  /** The same at each horizon. */
  readonly intervals?: readonly Span[];
  /** The value of each derived predictor, by its name. A missing number is null. */
  readonly derived?: readonly (readonly [name: string, value: Value | null])[];
  /** The mean risk of made-up typical patients. A published equation knows of none. */
  readonly base?: number;
  /** Each field's SHAP value against those. */
  readonly contributions: readonly number[];
  /** For each blank field, the risks over its plausible values, with any other blanks at their likeliest. */
  readonly blanks: readonly { readonly field: number; readonly span: Span }[];
  /** The same with all blanks moving together. Where a blank itself counts, the risk may lie outside it. */
  readonly span: Span;
}

function tableOf(fields: readonly Field[], patients: readonly (readonly Value[])[]): Table {
  const columns = fields.map(({ name, type }, at) => {
    const values = patients.map((patient) => patient[at]);
    return type === "number"
      ? numberColumn(name, values.map(Number))
      : categoryColumn(name, values.map(String));
  });
  return { rows: patients.length, columns };
}

/** A formula may be undefined for a made-up patient. */
const isRisk = (risk: number): boolean => !Number.isNaN(risk);
const spanOf = (risks: readonly number[]): Span => [
  Math.min(...risks.filter(isRisk)),
  Math.max(...risks.filter(isRisk)),
];

/** Columns that interact can move each other's best value, so the search for each end goes round again. */
const ROUNDS = 3;

/** Every risk here is that of a patient whose blanks are all filled in. */
async function tryBlanks(
  predict: Predictor,
  fields: readonly Field[],
  patient: readonly Value[],
  risk: number,
): Promise<Pick<Assessment, "blanks" | "span">> {
  const blank = [...fields.keys()].filter((at) => isBlank(patient[at]) && !fields[at].unseen);
  if (blank.length === 0) return { blanks: [], span: [risk, risk] };
  const choices = blank.map((at) => plausibleValues(fields[at]));
  /** For each blank, the risk with each of its choices. */
  async function risksAround(filled: readonly Value[]): Promise<number[][]> {
    const patients = blank.flatMap((at, nth) => choices[nth].map((value) => filled.with(at, value)));
    const all = Array.from(await predict(tableOf(fields, patients)));
    return choices.map(({ length }) => all.splice(0, length));
  }

  const likeliest = patient.map((value, at) => (isBlank(value) ? likeliestValue(fields[at]) : value));
  const first = (await risksAround(likeliest)).map((risks) =>
    risks.map((tried) => (isRisk(tried) ? tried : risk)),
  );
  const reached = first.flatMap(spanOf);
  for (const end of blank.length > 1 ? [0, 1] : []) {
    let [tried, last] = [first, likeliest];
    for (let round = 0; round < ROUNDS; round++) {
      const extreme = [...patient];
      for (const [nth, at] of blank.entries())
        extreme[at] = choices[nth][tried[nth].indexOf(spanOf(tried[nth])[end])] ?? last[at];
      if (extreme.every((value, at) => value === last[at])) break;
      [tried, last] = [await risksAround(extreme), extreme];
      reached.push(...tried.flat());
    }
  }
  return { blanks: blank.map((field, nth) => ({ field, span: spanOf(first[nth]) })), span: spanOf(reached) };
}

/** Each field's SHAP value against made-up typical patients. */
async function driversOf(
  predict: Predictor,
  fields: readonly Field[],
  patient: readonly Value[],
  risk: number,
): Promise<Pick<Assessment, "base" | "contributions">> {
  if (fields.some(({ unseen }) => unseen)) return { contributions: [] };
  // The work grows with both counts, and a nurse is waiting.
  const count = fields.length > 100 ? 4 : 16;
  const typical = fields.map((field, at) => typicalValues(field, count, at));
  const others = Array.from(range(count), (row) => typical.map((values) => values[row]));
  const rows = range(1 + count);
  const table = tableOf(fields, [patient, ...others]);
  // A mixture for which a formula is undefined moves nothing.
  const defined: Predictor = async (mixed) =>
    Float32Array.from(await predict(mixed), (own) => (isRisk(own) ? own : risk));
  const { base, values } = await shap(defined, table, range(1), rows.slice(1), { exactUpTo: 0 });
  return { base, contributions: values.map(([value]) => value) };
}

/** It refuses a patient for whom a formula is undefined. */
function derivedFor(schema: Formulas & { fields: readonly Field[] }, patient: Table): Assessment["derived"] {
  if (!schema.derived && !schema.equation) return undefined;
  return predictorsFrom(schema, patient, undefined)
    .columns.filter(({ name }) => schema.derived?.some((own) => own.name === name))
    .map((column) => {
      const [value] = column.type === "number" ? column.values : textsOf(column);
      return [column.name, Number.isNaN(value) ? null : value];
    });
}

export async function assess(
  { run, runWithIntervals, metadata }: Pick<OpenModel, "run" | "runWithIntervals" | "metadata">,
  fields: readonly Field[],
  patient: readonly Value[],
): Promise<Assessment> {
  const predict: Predictor = async (table) => risksAt(await run(table), table.rows, -1);
  const alone = tableOf(fields, [patient]);
  const derived = derivedFor({ ...metadata.schema, fields }, alone);
  const { risks: curve, low, high } = await runWithIntervals(alone);
  const risk = curve[curve.length - 1];
  const intervals = low && high && Array.from(low, (end, at): Span => [end, high[at]]);
  return {
    curve: Array.from(curve),
    interval: layoutOf(metadata).headline ? undefined : intervals?.at(-1),
    intervals,
    risk,
    derived,
    ...(await driversOf(predict, fields, patient, risk)),
    ...(await tryBlanks(predict, fields, patient, risk)),
  };
}
