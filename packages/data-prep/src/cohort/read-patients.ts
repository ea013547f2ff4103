import { type Column, type Field, type ModelMetadata, quote, type Table } from "@islet/core";
import {
  checkDecoded,
  gapTest,
  parseDateCells,
  parseNumberCells,
  toKnownCategories,
  toNumberColumn,
} from "../cells/clean.ts";
import { dateFormats } from "../cells/dates.ts";
import { type DecimalMark, findDecimalMark } from "../cells/numbers.ts";
import { absentColumns, columnFinder, noRows, rawColumnOf } from "../cells/raw-table.ts";
import type { Batch, Cell } from "../read/batch.ts";
import { blameSource, type DataSource, readBatches } from "../read/source.ts";
import { DECIMAL_MARKS, type FileOptions } from "./options.ts";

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
}

/** Streams a table's rows as a model's schema reads them. Columns are matched by name, and others ignored. */
export async function* readPatients(
  source: DataSource,
  schema: Pick<ModelMetadata["schema"], "missing"> & { readonly fields: readonly Field[] },
  options: PatientOptions = {},
): AsyncGenerator<Patients> {
  const { fields } = schema;
  const { keep = [], missing = [] } = options;
  const expected = [...fields.map(({ name }) => name), ...keep];
  const isGap = gapTest([...schema.missing, ...missing]);
  // What earlier rows have shown of the file's spelling holds for later ones.
  let mark: DecimalMark | undefined = options.decimal && DECIMAL_MARKS[options.decimal];
  const formats = fields.map(dateFormats);

  function clean(batch: Batch): Patients {
    const positions = expected.map(columnFinder(batch.names));
    const absent = expected.filter((_, at) => positions[at] < 0);
    if (absent.length > 0) throw absentColumns(absent, batch.names);
    const raws = fields.map((_, at) => rawColumnOf(batch, positions[at]));
    mark ??= findDecimalMark({
      columns: raws.filter((_, at) => fields[at].type === "number"),
      rowNumbers: Int32Array.from(batch.rowNumbers),
      favoursDecimalComma: batch.favoursDecimalComma ?? false,
    });
    const cleaning = { mark: mark ?? ".", isGap, rowNumbers: batch.rowNumbers };

    const columnOf = (field: Field, at: number): Column => {
      const raw = { ...raws[at], name: field.name };
      if (field.type === "category") {
        for (const cell of raw.cells) checkDecoded(String(cell), () => `Column ${quote(field.name)}`);
        return toKnownCategories(raw, cleaning, field.categories);
      }
      const cells = field.date ? parseDateCells(raw, cleaning, formats[at]) : parseNumberCells(raw, cleaning);
      return toNumberColumn(raw, cells, cleaning, { ...field, remedy: "name them with --missing" });
    };
    const keptPositions = positions.slice(fields.length);
    return {
      table: { rows: batch.rows.length, columns: fields.map(columnOf) },
      kept: batch.rows.map((row) => keptPositions.map((at) => row[at] ?? "")),
    };
  }

  try {
    let empty = true;
    for await (const batch of readBatches(source, { ...options, expected })) {
      empty &&= batch.rows.length === 0;
      if (batch.rows.length > 0) yield clean(batch);
    }
    if (empty) throw noRows();
  } catch (error) {
    throw blameSource(error, source, options);
  }
}
