// Risks as the interfaces give them: for each horizon, and with intervals where the model has them.

import type { ModelMetadata, OpenModel } from "@islet/core";
import { layoutOf, risksAt } from "@islet/core/outcomes";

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

/** With follow-up, the plain risks are those by the last horizon. */
export interface Risks extends RiskColumn {
  readonly horizons?: (RiskColumn & { readonly horizon: number })[];
}

interface OneRisk extends Interval<number> {
  readonly risk: number;
}

export interface PatientRisks extends OneRisk {
  readonly horizons?: (OneRisk & { readonly horizon: number })[];
}

export function risksOf(
  metadata: ModelMetadata,
  rows: number,
  { risks, low, high }: Awaited<ReturnType<OpenModel["runWithIntervals"]>>,
): Risks {
  const listAt = (all: Float32Array, at: number): number[] => Array.from(risksAt(all, rows, at));
  const columnAt = (position: number, output: number): RiskColumn => ({
    risks: listAt(risks, position),
    ...(low && high && { low: listAt(low, output), high: listAt(high, output) }),
  });
  const horizons = layoutOf(metadata).outputs.flatMap(({ horizon, position }, output) =>
    horizon === undefined ? [] : { horizon, ...columnAt(position, output) },
  );
  return { ...columnAt(-1, -1), ...(horizons.length > 0 && { horizons }) };
}

/** One for each of the model's outputs. */
export function outputColumnsOf(all: Risks): readonly RiskColumn[] {
  return all.horizons ?? [all];
}

export function risksOfRow(all: Risks, row: number): PatientRisks {
  const one = ({ risks, low, high }: RiskColumn): OneRisk => ({
    risk: risks[row],
    ...(low && high && { low: low[row], high: high[row] }),
  });
  return {
    ...one(all),
    ...(all.horizons && {
      horizons: all.horizons.map((column) => ({ horizon: column.horizon, ...one(column) })),
    }),
  };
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
  const horizons = parts[0]?.horizons?.map(({ horizon }, at) => ({
    horizon,
    ...join(parts.flatMap((part) => part.horizons?.[at] ?? [])),
  }));
  return { ...join(parts), ...(horizons && { horizons }) };
}
