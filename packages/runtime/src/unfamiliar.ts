// Rows that get a risk, though they hold something that the model has little or no experience of.

import { type Column, type Field, missingCount, type Table } from "@islet/core";
import { countOf, listOf, quote, rowsText } from "@islet/core/errors";
import { believableRange } from "@islet/core/schema";
import { extentOf } from "@islet/numeric";

/** A test for each row, unless it is plain that none passes it. */
type RowTest = ((row: number) => boolean) | undefined;

function isUnlisted(field: Field, column: Column): RowTest {
  if (field.type === "number" || column.type === "number") return undefined;
  const unlisted = column.levels.map((level) => !field.categories.includes(level));
  return unlisted.includes(true) ? (row) => column.codes[row] >= 0 && unlisted[column.codes[row]] : undefined;
}

function isFarOff(field: Field, column: Column): RowTest {
  if (field.type !== "number" || column.type !== "number") return undefined;
  const [low, high] = believableRange(field);
  const isFar = (value: number): boolean => value < low || value > high;
  if (column.histories) {
    const { starts, values } = column.histories;
    return (row) => values.subarray(starts[column.values[row]], starts[column.values[row] + 1]).some(isFar);
  }
  return extentOf(column.values).slice(0, 2).some(isFar) ? (row) => isFar(column.values[row]) : undefined;
}

export function lacksValue(column: Column, row: number): boolean {
  if (column.type === "category") return column.codes[row] < 0;
  const { values, histories } = column;
  return histories
    ? histories.starts[values[row]] === histories.starts[values[row] + 1]
    : Number.isNaN(values[row]);
}

function isNewlyMissing(field: Field, column: Column): RowTest {
  const mayLack = missingCount(column) > 0 || (column.type === "number" && column.histories);
  return field.gaps === 0 && mayLack ? (row) => lacksValue(column, row) : undefined;
}

const ODDITIES = {
  category: { test: isUnlisted, what: "a category that training saw rarely or never" },
  value: { test: isFarOff, what: "a value far outside the training range" },
  gap: { test: isNewlyMissing, what: "a missing value where training had none" },
} as const;
type Oddity = keyof typeof ODDITIES;
const NAMES = Object.keys(ODDITIES) as Oddity[];

export type UnfamiliarRows = Readonly<
  Record<
    Oddity,
    {
      rows: number;
      readonly columns: Set<string> /** Some of them, by their numbers in the file. */;
      readonly examples: number[];
    }
  >
>;

export function noUnfamiliarRows(): UnfamiliarRows {
  const none = (): UnfamiliarRows[Oddity] => ({ rows: 0, columns: new Set(), examples: [] });
  return { category: none(), value: none(), gap: none() };
}

/** Adds a table's rows to the counts. Its columns are the fields', in order. */
export function countUnfamiliar(
  counts: UnfamiliarRows,
  fields: readonly Field[],
  { rows, columns }: Table,
  rowNumbers: ArrayLike<number>,
): void {
  for (const name of NAMES) {
    const tally = counts[name];
    const counted = new Uint8Array(rows);
    fields.forEach((field, at) => {
      const isOdd = ODDITIES[name].test(field, columns[at]);
      for (let row = 0; isOdd && row < rows; row++) {
        if (!isOdd(row)) continue;
        tally.columns.add(field.name);
        tally.rows += 1 - counted[row];
        counted[row] = 1;
      }
    });
    for (
      let row = counted.indexOf(1);
      row >= 0 && tally.examples.length < 5;
      row = counted.indexOf(1, row + 1)
    )
      tally.examples.push(rowNumbers[row]);
  }
}

/** For each row, the columns with a new category, and then those with a far-off value. */
export function unfamiliarColumns(fields: readonly Field[], { rows, columns }: Table): string[][] {
  const names = Array.from({ length: rows }, (): string[] => []);
  for (const test of [isUnlisted, isFarOff]) {
    for (const [at, field] of fields.entries()) {
      const isOdd = test(field, columns[at]);
      for (let row = 0; isOdd && row < rows; row++) if (isOdd(row)) names[row].push(field.name);
    }
  }
  return names;
}

export function describeUnfamiliar(counts: UnfamiliarRows): string[] {
  return NAMES.filter((name) => counts[name].rows > 0).map((name) => {
    const { rows, columns, examples } = counts[name];
    return `${countOf(rows, "row")} had ${ODDITIES[name].what}, in ${listOf([...columns].map(quote))} (${rowsText(examples, rows)}). Trust those risks less.`;
  });
}
