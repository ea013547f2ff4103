import Papa from "papaparse";

/** Text that a spreadsheet would run as a formula. A signed number is not. */
const FORMULA = /^(?![+-][\d.,]+(e[+-]?\d+)?$)\s*[=+\-@]|^[\t\r]/i;
const ROWS_PER_CHUNK = 4096;

export function csvLines(rows: readonly (readonly unknown[])[]): string {
  return `${Papa.unparse([...rows], { newline: "\n", escapeFormulae: FORMULA })}\n`;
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

/** The user's names, changed where they would clash with the columns that the output adds. */
export function distinctHeader(names: readonly string[], added: readonly string[]): string[] {
  const free = (name: string): string => (names.includes(name) ? free(`${name}_`) : name);
  return names.map((name) => (added.includes(name.toLowerCase()) ? free(`${name}_input`) : name));
}
