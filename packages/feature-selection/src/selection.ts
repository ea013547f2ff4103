import type { Dataset, Table } from "@islet/core";
import { type KeptColumns, keepsColumns } from "@islet/core/fitting";
import type { Description, Verdict } from "@islet/core/specs";
import { groupBy } from "@islet/numeric";

/** One of the user's columns, with the positions of all that was made from it. They stay or go together. */
export interface Feature {
  readonly name: string;
  readonly positions: readonly number[];
  /** True if the user has said that it stays. */
  readonly always?: boolean;
}

export function featuresOf({ table: { columns }, always }: Pick<Dataset, "table" | "always">): Feature[] {
  const bySource = groupBy(columns.keys(), (at) => columns[at].source);
  return Array.from(bySource, ([name, positions]) => ({ name, positions, always: always?.includes(name) }));
}

export interface Selection extends KeptColumns {
  /** One for each feature, in the table's order. */
  readonly verdicts: readonly Verdict[];
}

export function selectionOf(
  features: readonly Feature[],
  judge: (at: number) => Omit<Verdict, "name">,
): Selection {
  const verdicts = features.map(({ name, always }, at) => ({
    name,
    ...judge(at),
    ...(always && { selected: true }),
  }));
  const kept = features.flatMap(({ positions }, at) => (verdicts[at].selected ? positions : []));
  return { kept: kept.sort((a, b) => a - b), verdicts };
}

export function selectedNames(verdicts: readonly Verdict[] = []): string[] {
  return verdicts.filter(({ selected }) => selected).map(({ name }) => name);
}

export function withFeatures(table: Table, features: readonly Feature[]): Table {
  return keepsColumns.apply({ kept: features.flatMap(({ positions }) => positions) }, table);
}

/** What every selector shares. */
export const selector = {
  takes: "numbers-with-gaps",
  ...keepsColumns,
  supervised: true,
  selects: true,
  monotone: true,
  describe: ({ verdicts }: Selection): Description => ({ verdicts }),
} as const;
