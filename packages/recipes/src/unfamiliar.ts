import { type Column, countOf, extentOf, type Field, listOf, quote, type Table } from "@islet/core";

/** Rows that got a risk, though they hold something that the model has little or no experience of. */
export interface Unfamiliar {
  rows: number;
  readonly columns: Set<string>;
}

export interface UnfamiliarRows {
  /** A category that training saw rarely or never. */
  readonly category: Unfamiliar;
  /** A number outside the training range by more than half its width. */
  readonly value: Unfamiliar;
}

export function noUnfamiliarRows(): UnfamiliarRows {
  return { category: { rows: 0, columns: new Set() }, value: { rows: 0, columns: new Set() } };
}

/** A test for each row, unless it is plain that none is strange. */
function strangeness(field: Field, column: Column): ((row: number) => boolean) | undefined {
  if (field.type === "number" && column.type === "number") {
    const margin = (field.range[1] - field.range[0]) / 2;
    const isFar = (value: number): boolean =>
      value < field.range[0] - margin || value > field.range[1] + margin;
    return extentOf(column.values).slice(0, 2).some(isFar) ? (row) => isFar(column.values[row]) : undefined;
  }
  if (field.type === "number" || column.type === "number") return undefined;
  const unlisted = column.levels.map((level) => !field.categories.includes(level));
  return unlisted.includes(true) ? (row) => column.codes[row] >= 0 && unlisted[column.codes[row]] : undefined;
}

/** Adds a table's rows to the counts. Its columns are the fields', in order. */
export function countUnfamiliar(
  counts: UnfamiliarRows,
  fields: readonly Field[],
  { rows, columns }: Table,
): void {
  const counted = { number: new Uint8Array(rows), category: new Uint8Array(rows) };
  fields.forEach((field, at) => {
    const isStrange = strangeness(field, columns[at]);
    const tally = field.type === "number" ? counts.value : counts.category;
    for (let row = 0; isStrange && row < rows; row++) {
      if (!isStrange(row)) continue;
      tally.columns.add(field.name);
      tally.rows += 1 - counted[field.type][row];
      counted[field.type][row] = 1;
    }
  });
}

export function describeUnfamiliar({ category, value }: UnfamiliarRows): string[] {
  const sentence = ({ rows, columns }: Unfamiliar, what: string): string[] =>
    rows === 0
      ? []
      : [
          `${countOf(rows, "row")} had ${what}, in ${listOf([...columns].map(quote))}. Trust those risks less.`,
        ];
  return [
    ...sentence(category, "a category that training saw rarely or never"),
    ...sentence(value, "a value far outside the training range"),
  ];
}
