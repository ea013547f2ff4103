// All that the calculator shows of one patient. It runs in the page, or in the service for the page that it sends.

import { categoryColumn, type Field, numberColumn, type OpenModel, type Table } from "@islet/core";
import { risksAt } from "@islet/core/outcomes";
import type { Predictor } from "@islet/explain";
import { shap } from "@islet/explain/shap";
import { range } from "@islet/numeric";
import { isBlank, likeliestValue, plausibleValues, typicalValues, type Value } from "./typical.ts";

/** The least risk and the greatest. */
export type Span = readonly [number, number];

export interface Assessment {
  /** With follow-up, the risk at each of the model's times. All else is about the last. */
  readonly curve: readonly number[];
  readonly risk: number;
  /** Its 95% interval, if the model has one. */
  readonly interval?: Span;
  /** The same at each horizon. */
  readonly intervals?: readonly Span[];
  /** The mean risk of made-up typical patients. */
  readonly base: number;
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

const spanOf = (risks: readonly number[]): Span => [Math.min(...risks), Math.max(...risks)];

/** Columns that interact can move each other's best value, so the search for each end goes round again. */
const ROUNDS = 3;

/** Every risk here is that of a patient whose blanks are all filled in. */
async function tryBlanks(
  predict: Predictor,
  fields: readonly Field[],
  patient: readonly Value[],
  risk: number,
): Promise<Pick<Assessment, "blanks" | "span">> {
  const blank = [...fields.keys()].filter((at) => isBlank(patient[at]));
  if (blank.length === 0) return { blanks: [], span: [risk, risk] };
  const choices = blank.map((at) => plausibleValues(fields[at]));
  /** For each blank, the risk with each of its choices. */
  async function risksAround(filled: readonly Value[]): Promise<number[][]> {
    const patients = blank.flatMap((at, nth) => choices[nth].map((value) => filled.with(at, value)));
    const all = Array.from(await predict(tableOf(fields, patients)));
    return choices.map(({ length }) => all.splice(0, length));
  }

  const likeliest = patient.map((value, at) => (isBlank(value) ? likeliestValue(fields[at]) : value));
  const first = await risksAround(likeliest);
  const reached = first.flatMap(spanOf);
  for (const end of blank.length > 1 ? [0, 1] : []) {
    let [tried, last] = [first, likeliest];
    for (let round = 0; round < ROUNDS; round++) {
      const extreme = [...patient];
      for (const [nth, at] of blank.entries())
        extreme[at] = choices[nth][tried[nth].indexOf(spanOf(tried[nth])[end])];
      if (extreme.every((value, at) => value === last[at])) break;
      [tried, last] = [await risksAround(extreme), extreme];
      reached.push(...tried.flatMap(spanOf));
    }
  }
  return { blanks: blank.map((field, nth) => ({ field, span: spanOf(first[nth]) })), span: spanOf(reached) };
}

export async function assess(
  { run, runWithIntervals }: Pick<OpenModel, "run" | "runWithIntervals">,
  fields: readonly Field[],
  patient: readonly Value[],
): Promise<Assessment> {
  const predict: Predictor = async (table) => risksAt(await run(table), table.rows, -1);
  // The work grows with both counts, and a nurse is waiting.
  const count = fields.length > 100 ? 4 : 16;
  const typical = fields.map((field, at) => typicalValues(field, count, at));
  const others = Array.from(range(count), (row) => typical.map((values) => values[row]));
  const rows = range(1 + count);
  const table = tableOf(fields, [patient, ...others]);
  const { risks, base, values } = await shap(predict, table, range(1), rows.slice(1), { exactUpTo: 0 });
  const [risk] = risks;
  const { risks: curve, low, high } = await runWithIntervals(tableOf(fields, [patient]));
  const intervals = low && high && Array.from(low, (end, at): Span => [end, high[at]]);
  return {
    curve: Array.from(curve),
    interval: intervals?.at(-1),
    intervals,
    risk,
    base,
    contributions: values.map(([value]) => value),
    ...(await tryBlanks(predict, fields, patient, risk)),
  };
}
