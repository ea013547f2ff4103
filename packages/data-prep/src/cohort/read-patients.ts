// Rows for a saved model, cleaned as its schema says. Columns are matched by name, and others are ignored.
import { type Column, type Field, type ModelMetadata, quote, type Table } from "@islet/core";
import {
  type Cleaning,
  checkDecoded,
  gapTest,
  parseDateCells,
  parseNumberCells,
  toKnownCategories,
  toNumberColumn,
} from "../cells/clean.ts";
import { dateFormats } from "../cells/dates.ts";
import { type DecimalMark, findDecimalMark } from "../cells/numbers.ts";
import { noRows, positionsOf, type RawTable, rawColumnOf } from "../cells/raw-table.ts";
import type { Batch, Cell } from "../read/batch.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import { DECIMAL_MARKS, type FileOptions } from "./options.ts";

export type Schema = Pick<ModelMetadata["schema"], "missing"> & { readonly fields: readonly Field[] };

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

/**
 * Returns a function that cleans the fields' raw columns, in order. What earlier rows have shown of the
 * file's spelling holds for later ones.
 */
export function schemaCleaner(
  schema: Schema,
  options: FileOptions,
): (raw: RawTable) => { table: Table; cleaning: Cleaning } {
  const { fields } = schema;
  const isGap = gapTest([...schema.missing, ...(options.missing ?? [])]);
  const formats = fields.map(dateFormats);
  let mark: DecimalMark | undefined = options.decimal && DECIMAL_MARKS[options.decimal];

  return (rawTable) => {
    const { columns, rowNumbers } = rawTable;
    mark ??= findDecimalMark({
      ...rawTable,
      columns: columns.filter((_, at) => fields[at]?.type === "number"),
    });
    const cleaning = { mark: mark ?? ".", isGap, rowNumbers };
    const columnOf = (field: Field, at: number): Column => {
      const raw = { ...columns[at], name: field.name };
      if (field.type === "category") {
        for (const cell of raw.cells) checkDecoded(String(cell), () => `Column ${quote(field.name)}`);
        return toKnownCategories(raw, cleaning, field.categories);
      }
      const cells = field.date ? parseDateCells(raw, cleaning, formats[at]) : parseNumberCells(raw, cleaning);
      return toNumberColumn(raw, cells, cleaning, { ...field, remedy: "name them with --missing" });
    };
    return { table: { rows: rowNumbers.length, columns: fields.map(columnOf) }, cleaning };
  };
}

/** Streams a table's rows, in constant memory for text formats. */
export async function* readPatients(
  source: DataSource,
  schema: Schema,
  options: PatientOptions = {},
): AsyncGenerator<Patients> {
  const expected = [...schema.fields.map(({ name }) => name), ...(options.keep ?? [])];
  const clean = schemaCleaner(schema, options);

  function patientsIn(batch: Batch): Patients {
    const positions = positionsOf(expected, batch.names);
    const keptPositions = positions.splice(schema.fields.length);
    const rowNumbers = Int32Array.from(batch.rowNumbers);
    const columns = positions.map((at) => rawColumnOf(batch, at));
    const { table } = clean({ columns, rowNumbers, favoursDecimalComma: batch.favoursDecimalComma ?? false });
    return { table, rowNumbers, kept: batch.rows.map((row) => keptPositions.map((at) => row[at] ?? "")) };
  }

  try {
    let empty = true;
    for await (const batch of readBatches(source, { ...options, expected })) {
      empty &&= batch.rows.length === 0;
      if (batch.rows.length > 0) yield patientsIn(batch);
    }
    if (empty) throw noRows();
  } catch (error) {
    throw blameSource(error, source, options);
  }
}
