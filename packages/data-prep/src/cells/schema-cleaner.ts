// It uses nothing of Node's, so that the calculator can share it.
import { type Column, type Field, type ModelMetadata, quote, type Table } from "@islet/core";
import { DECIMAL_MARKS, type FileOptions } from "../cohort/options.ts";
import {
  type Cleaning,
  checkDecoded,
  gapTest,
  parseDateCells,
  parseNumberCells,
  toKnownCategories,
  toNumberColumn,
} from "./clean.ts";
import { dateFormats } from "./dates.ts";
import { type DecimalMark, findDecimalMark } from "./numbers.ts";
import type { RawTable } from "./raw-table.ts";

export type Schema = Pick<ModelMetadata["schema"], "missing"> & { readonly fields: readonly Field[] };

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
