// All that the calculator shows of one patient. It runs in the page, or in the service for the page that it sends.

import type { OpenModel } from "@islet/core";
import { categoryColumn, type Field, numberColumn, type Table } from "@islet/core";
import { risksAt } from "@islet/core/fitting";
import type { Predictor } from "@islet/explain";
import { shap } from "@islet/explain/shap";
import { range } from "@islet/numeric";
import { isBlank, plausibleValues, typicalValues, type Value } from "./typical.ts";

/** The least risk and the greatest. */
export type Span = readonly [number, number];

export interface Assessment {
  /** With follow-up, the risk at each of the model's times. All else is about the last. */
  readonly curve: readonly number[];
  readonly risk: number;
  /** Its 95% interval, if the model has one. */
  readonly interval?: Span;
  /** The mean risk of made-up typical patients. */
  readonly base: number;
  /** Each field's SHAP value against those. */
  readonly contributions: readonly number[];
  /** For each blank field, the risks over its plausible values. */
  readonly blanks: readonly { readonly field: number; readonly span: Span }[];
  /** The same with all blanks moving together, and with the risk itself inside it. */
  readonly span: Span;
}

function tableOf(fields: readonly Field[], patients: readonly (readonly Value[])[]): Table {
  const columns = fields.map(({ name, type }, at) => {
    const values = patients.map((patient) => patient[at]);
    return type === "number"
      ? numberColumn(name, values as number[])
      : categoryColumn(name, values as string[]);
  });
  return { rows: patients.length, columns };
}

const spanOf = (risks: readonly number[]): Span => [Math.min(...risks), Math.max(...risks)];

async function tryBlanks(
  predict: Predictor,
  fields: readonly Field[],
  patient: readonly Value[],
  risk: number,
): Promise<Pick<Assessment, "blanks" | "span">> {
  const blank = [...fields.keys()].filter((at) => isBlank(patient[at]));
  if (blank.length === 0) return { blanks: [], span: [risk, risk] };
  const risksOf = async (patients: Value[][]): Promise<number[]> =>
    Array.from(await predict(tableOf(fields, patients)));
  const choices = blank.map((at) => plausibleValues(fields[at]));
  const all = await risksOf(blank.flatMap((at, own) => choices[own].map((value) => patient.with(at, value))));
  const tried = choices.map(({ length }) => all.splice(0, length));
  const spans = tried.map(spanOf);
  const extremes = [0, 1].map((end) => {
    const extreme = [...patient];
    for (const [own, at] of blank.entries()) extreme[at] = choices[own][tried[own].indexOf(spans[own][end])];
    return extreme;
  });
  return {
    blanks: blank.map((field, own) => ({ field, span: spans[own] })),
    span: spanOf([risk, ...spans.flat(), ...(await risksOf(extremes))]),
  };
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
  const { risks, base, values } = await shap(
    predict,
    tableOf(fields, [patient, ...others]),
    rows.slice(0, 1),
    rows.slice(1),
    { exactUpTo: 0 },
  );
  const [risk] = risks;
  const { risks: curve, low, high } = await runWithIntervals(tableOf(fields, [patient]));
  return {
    curve: Array.from(curve),
    interval: low && high && [low[low.length - 1], high[high.length - 1]],
    risk,
    base,
    contributions: values.map(([value]) => value),
    ...(await tryBlanks(predict, fields, patient, risk)),
  };
}
