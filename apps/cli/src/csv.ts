import Papa from "papaparse";

/** Text that a spreadsheet would run as a formula. A signed number is not. */
const FORMULA = /^(?![+-][\d.,]+(e[+-]?\d+)?$)\s*[=+\-@]|^[\t\r]/i;
const ROWS_PER_CHUNK = 4096;

export function csvLines(rows: readonly (readonly unknown[])[]): string {
  return `${Papa.unparse(rows as unknown[][], { newline: "\n", escapeFormulae: FORMULA })}\n`;
}

/** Objects with the same keys, as CSV with a header. */
export function* csvOfRecords(records: Iterable<object>): Generator<string> {
  let rows: unknown[][] | undefined;
  for (const record of records) {
    rows ??= [Object.keys(record)];
    if (rows.push(Object.values(record)) === ROWS_PER_CHUNK) yield csvLines(rows.splice(0));
  }
  if (rows?.length) yield csvLines(rows);
}
