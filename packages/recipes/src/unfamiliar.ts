import { type Column, countOf, type Field, listOf, quote, type Table } from "@islet/core";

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

function strangeness(field: Field, column: Column): (row: number) => boolean {
  if (field.type === "number" && column.type === "number") {
    const [low, high] = field.range;
    const margin = (high - low) / 2;
    return (row) => column.values[row] < low - margin || column.values[row] > high + margin;
  }
  if (field.type === "number" || column.type === "number") return () => false;
  const unlisted = column.levels.map((level) => !field.categories.includes(level));
  return (row) => column.codes[row] >= 0 && unlisted[column.codes[row]];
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
    for (let row = 0; row < rows; row++) {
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
