// Risks as the interfaces give them: for each horizon, and with intervals where the model has them.

import type { OpenModel } from "@islet/core";
import { layoutOf, risksAt, type SavedOutputs } from "@islet/core/outcomes";
import { type ByOutput, byOutput, outputsOf } from "./outcomes/by-output.ts";

/** `Value` is one patient's number, or a number for each patient. */
interface Interval<Value> {
  /** The 95% interval, for a model that was trained with `bootstrap`. */
  readonly low?: Value;
  readonly high?: Value;
}

export interface RiskColumn extends Interval<number[]> {
  /** One for each row, in order. */
  readonly risks: number[];
}

export type Risks = ByOutput<RiskColumn>;

interface OneRisk extends Interval<number> {
  readonly risk: number;
}

export type PatientRisks = ByOutput<OneRisk>;

export function risksOf(
  metadata: SavedOutputs,
  rows: number,
  { risks, low, high }: Awaited<ReturnType<OpenModel["runWithIntervals"]>>,
): Risks {
  const listAt = (all: Float32Array, at: number): number[] => Array.from(risksAt(all, rows, at));
  const { outputs, headline } = layoutOf(metadata);
  return byOutput(headline ? [...outputs, headline] : outputs, ({ position }, output) => ({
    risks: listAt(risks, position),
    ...(low && high && output < outputs.length && { low: listAt(low, output), high: listAt(high, output) }),
  }));
}

export function risksOfRow(all: Risks, row: number): PatientRisks {
  return byOutput(outputsOf<RiskColumn>(all), ({ risks, low, high }) => ({
    risk: risks[row],
    ...(low && high && { low: low[row], high: high[row] }),
  }));
}

/** The shape of another patient's risks, with NaN for every figure. */
export function noRisks(like: PatientRisks): PatientRisks {
  return byOutput(outputsOf<OneRisk>(like), ({ low }) => ({
    risk: Number.NaN,
    ...(low !== undefined && { low: Number.NaN, high: Number.NaN }),
  }));
}

/** As `flat`, which is many times slower on long lists. */
export function joinLists<Item>(lists: readonly (Item | readonly Item[])[]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of Array.isArray(list) ? list : [list]) all.push(item);
  return all;
}

/** One after another. `change` is made to every number. */
export function joinRisks(
  parts: readonly (Risks | PatientRisks)[],
  change?: (risk: number) => number,
): Risks {
  function join(columns: readonly (RiskColumn | OneRisk)[]): RiskColumn {
    const all = (pick: (column: RiskColumn | OneRisk) => number[] | number | undefined): number[] => {
      const values = joinLists(columns.map((column) => pick(column) ?? []));
      return change ? values.map(change) : values;
    };
    return {
      risks: all((column) => ("risk" in column ? column.risk : column.risks)),
      ...(columns[0]?.low !== undefined && { low: all(({ low }) => low), high: all(({ high }) => high) }),
    };
  }
  const outputs = parts.map(outputsOf<RiskColumn | OneRisk>);
  return byOutput(outputs[0] ?? [], (_, at) => join(outputs.map((ofPart) => ofPart[at])));
}
