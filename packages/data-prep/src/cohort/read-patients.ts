// Rows for a saved model, cleaned as its schema says. Columns are matched by name, and others are ignored.
import { range, type Table } from "@islet/core";
import { noRows, plainColumnOf, positionsOf, rawColumnOf } from "../cells/raw-table.ts";
import { type Schema, schemaCleaner } from "../cells/schema-cleaner.ts";
import type { Batch, Cell } from "../read/batch.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import type { FileOptions } from "./options.ts";

export interface PatientOptions extends FileOptions {
  /** Columns to pass through untouched, such as a patient number. */
  readonly keep?: readonly string[];
}

/** Some consecutive rows, cleaned as in training. */
export interface Patients {
  /** One column for each of the schema's fields, in order. */
  readonly table: Table;
  /** For each row, its cells in the columns to keep. */
  readonly kept: readonly Cell[][];
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
}

/** Streams a table's rows, in constant memory for text formats. */
export async function* readPatients(
  source: DataSource,
  schema: Schema,
  options: PatientOptions = {},
): AsyncGenerator<Patients> {
  const expected = [...schema.fields.map(({ name }) => name), ...(options.keep ?? [])];
  const clean = schemaCleaner(schema, options);

  let found: { names: Batch["names"]; positions: number[] } | undefined;

  function patientsIn(batch: Batch): Patients {
    if (found?.names !== batch.names)
      found = { names: batch.names, positions: positionsOf(expected, batch.names) };
    const [positions, keptPositions] = [
      found.positions.slice(0, schema.fields.length),
      found.positions.slice(schema.fields.length),
    ];
    const rowNumbers = new Int32Array(batch.rowNumbers);
    const ownRows = range(batch.rows.length);
    const columns = schema.fields.map((field, at) =>
      field.type === "number" && !field.date
        ? plainColumnOf(batch, positions[at], ownRows)
        : rawColumnOf(batch, positions[at]),
    );
    const { table } = clean({ columns, rowNumbers, favoursDecimalComma: batch.favoursDecimalComma ?? false });
    return { table, rowNumbers, kept: batch.rows.map((row) => keptPositions.map((at) => row[at] ?? "")) };
  }

  try {
    let empty = true;
    for await (const batch of readBatches(source, { ...options, expected })) {
      empty &&= batch.rows.length === 0;
      if (batch.rows.length > 0) yield patientsIn(batch);
    }
    if (empty && !Array.isArray(source)) throw noRows();
  } catch (error) {
    throw blameSource(error, source, options);
  }
}
