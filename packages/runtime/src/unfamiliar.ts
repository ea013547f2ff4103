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
  return field.gaps === 0 && !field.unseen && mayLack ? (row) => lacksValue(column, row) : undefined;
}

/** The rows that are unfamiliar in one way. */
interface Oddity {
  readonly test: (field: Field, column: Column) => RowTest;
  readonly what: string;
  rows: number;
  readonly columns: Set<string>;
  /** Some of the rows, by their numbers in the file. */
  readonly examples: number[];
}

export type UnfamiliarRows = Readonly<Record<"category" | "value" | "missing", Oddity>>;

/** A published equation had no training here. */
export function noUnfamiliarRows(fields: readonly Field[] = []): UnfamiliarRows {
  const isPublished = fields.length > 0 && fields.every(({ unseen }) => unseen);
  const none = (test: Oddity["test"], what: string): Oddity => ({
    test,
    what,
    rows: 0,
    columns: new Set(),
    examples: [],
  });
  return {
    category: none(isUnlisted, "a category that training saw rarely or never"),
    value: none(
      isFarOff,
      isPublished ? "a value outside the equation's range" : "a value far outside the training range",
    ),
    missing: none(isNewlyMissing, "a missing value where training had none"),
  };
}

/** Adds a table's rows to the counts. Its columns are the fields', in order. */
export function countUnfamiliar(
  counts: UnfamiliarRows,
  fields: readonly Field[],
  { rows, columns }: Table,
  rowNumbers: ArrayLike<number>,
): void {
  for (const tally of Object.values(counts)) {
    const counted = new Uint8Array(rows);
    fields.forEach((field, at) => {
      const isOdd = tally.test(field, columns[at]);
      for (let row = 0; isOdd && row < rows; row++) {
        if (!isOdd(row)) continue;
        tally.columns.add(field.name);
        tally.rows += 1 - counted[row];
        counted[row] = 1;
      }
    });
    for (let row = 0; row < rows && tally.examples.length < Math.min(5, tally.rows); row++)
      if (counted[row]) tally.examples.push(rowNumbers[row]);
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
  return Object.values(counts).flatMap(({ what, rows, columns, examples }) =>
    rows > 0
      ? `${countOf(rows, "row")} had ${what}, in ${listOf([...columns].map(quote))} (${rowsText(examples, rows)}). Trust those risks less.`
      : [],
  );
}
