import { dot, indicesWhere, range, sumOf, take } from "@islet/numeric";
import { InputError } from "./errors.ts";
import { BINARY } from "./outcomes/binary/kind.ts";
import type { Outcome } from "./outcomes/registry.ts";
import { withCells } from "./outcomes/rows.ts";
import { type Sampling, takeSampling } from "./sampling.ts";
import type { SamplerSpec } from "./spec-types.ts";
import { type Table, takeTableRows } from "./table.ts";

/** Labelled rows to learn from. */
export interface Dataset {
  readonly table: Table;
  /** 1 for the positive outcome, else 0. Of any outcome but a binary one, it serves only to stratify and describe. */
  readonly labels: Uint8Array;
  readonly outcome: Outcome;
  readonly weights: Float64Array;
  /** The user's columns that no selection drops, and no penalty shrinks. */
  readonly always?: readonly string[];
  /** The numbers, by name, that may only raise the risk (1) or only lower it (-1). */
  readonly directions?: ReadonlyMap<string, number>;
  /** Rows with the same number stay on one side of every split, inner ones included. */
  readonly groups: Int32Array;
  /** Each row's patient, where some have several rows. Minimum counts are of patients. */
  readonly patients?: Int32Array;
  /** In a table of frequencies, the patients that each row stands for. Its weight includes that, and `groups` are random sets of patients. */
  readonly counts?: Float64Array;
  /** Clusters and strata, which intervals allow for. */
  readonly sampling?: Sampling;
  /** Samplers that add rows wait here until the last split is made, so that no added row can cross one. */
  readonly oversamplers: readonly SamplerSpec[];
  /** True once they have run. These rows can then no longer be split. */
  readonly hasAddedRows?: boolean;
}

export interface DatasetOptions extends Pick<Dataset, "counts" | "sampling"> {
  readonly weights?: ArrayLike<number>;
  readonly groups?: ArrayLike<number>;
  readonly patients?: Int32Array;
  /** The default is binary. */
  readonly outcome?: Outcome;
  readonly always?: readonly string[];
}

export function createDataset(
  table: Table,
  labels: ArrayLike<number>,
  options: DatasetOptions = {},
): Dataset {
  const { weights, groups, patients, counts, sampling, outcome = BINARY, always } = options;
  for (const [name, values] of Object.entries({ labels, weights, groups, patients, counts })) {
    if (values && values.length !== table.rows)
      throw new InputError(`There are ${values.length} ${name} for ${table.rows} rows.`);
  }
  for (let row = 0; row < table.rows; row++) {
    if (labels[row] !== 0 && labels[row] !== 1)
      throw new InputError(
        `Row ${row + 1} has the label ${labels[row]}. Give 1 for the outcome, and otherwise 0.`,
      );
    const weight = weights?.[row] ?? 1;
    if (!(weight >= 0 && weight < Infinity))
      throw new InputError(`Row ${row + 1} has the weight ${weight}. Give 0 or more.`);
  }
  return {
    table,
    labels: new Uint8Array(labels),
    weights: weights ? Float64Array.from(weights) : new Float64Array(table.rows).fill(1),
    groups: groups ? Int32Array.from(groups) : range(table.rows),
    patients,
    outcome,
    ...(always && { always }),
    ...(counts && { counts }),
    ...(sampling && { sampling }),
    oversamplers: [],
  };
}

export function takeRows(data: Dataset, rows: Int32Array): Dataset {
  return {
    ...data,
    table: takeTableRows(data.table, rows),
    labels: take(data.labels, rows),
    weights: take(data.weights, rows),
    groups: take(data.groups, rows),
    patients: data.patients && take(data.patients, rows),
    ...(data.counts && { counts: take(data.counts, rows) }),
    ...(data.sampling && { sampling: takeSampling(data.sampling, rows) }),
    outcome: withCells(data.outcome, (cells) => take(cells, rows)),
  };
}

/** The same rows as if no one had named their clusters or strata: folds split clusters, and intervals ignore them. */
export function withoutClusters({ sampling, ...data }: Dataset): Dataset {
  return { ...data, groups: sampling?.groups ?? data.groups };
}

/** The sum of a value over the rows, as if each came as often as its count. With no values, the number of such rows. */
export function countedSum(
  { labels, counts }: Pick<Dataset, "labels" | "counts">,
  values?: ArrayLike<number>,
): number {
  if (!values) return counts ? sumOf(counts) : labels.length;
  return counts ? dot(counts, values) : sumOf(values);
}

/** Groups numbered from 0 in order of first appearance, so that the numbers say nothing of absent rows. */
export function renumberGroups(groups: Int32Array): { readonly ids: Int32Array; readonly count: number } {
  let [least, greatest] = [groups[0], groups[0]];
  for (let row = 0; row < groups.length; row++) {
    least = Math.min(least, groups[row]);
    greatest = Math.max(greatest, groups[row]);
  }
  // Counted from 1. Groups are mostly row numbers, which can index an array.
  const numbers: Record<number, number> =
    greatest - least < 64 * groups.length ? new Int32Array(greatest - least + 1) : {};
  const ids = new Int32Array(groups.length);
  let count = 0;
  for (let row = 0; row < groups.length; row++) {
    numbers[groups[row] - least] ||= ++count;
    ids[row] = numbers[groups[row] - least] - 1;
  }
  return { ids, count };
}

/** The first row of each patient or, for one who has the outcome in some row, the first such row. */
export function rowPerPatient({ labels, patients }: Pick<Dataset, "labels" | "patients">): Int32Array {
  if (!patients) return range(labels.length);
  const { ids, count } = renumberGroups(patients);
  const chosen = new Int32Array(count).fill(-1);
  for (let row = 0; row < labels.length; row++)
    if (chosen[ids[row]] < 0 || labels[row] > labels[chosen[ids[row]]]) chosen[ids[row]] = row;
  return chosen.sort();
}

/** The rows without the outcome, and those with it. */
export function rowsByClass(labels: Uint8Array): Int32Array[] {
  return [0, 1].map((label) => indicesWhere(labels.length, (row) => labels[row] === label));
}

/** For each column, whether it is always kept. Undefined if none is. */
export function keptColumnsOf({ table, always }: Dataset): boolean[] | undefined {
  return always && table.columns.map(({ source }) => always.includes(source));
}

/** For each column, its sign or 0. Undefined if none has one. A column that only says that a value is missing has none. */
export function signsOf({ table, directions }: Dataset): number[] | undefined {
  const all = directions && table.columns.map(({ name }) => directions.get(name) ?? 0);
  return all?.some(Boolean) ? all : undefined;
}

/** For a competing event. The risk is sure to rise with a column only if the competing hazard does not. */
export function withOppositeSigns(data: Dataset): Dataset {
  return data.directions
    ? { ...data, directions: new Map(Array.from(data.directions, ([name, sign]) => [name, -sign])) }
    : data;
}
