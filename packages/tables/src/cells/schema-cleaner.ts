// It uses nothing of Node's, so that the calculator can share it.

import type { Column, Field, ModelMetadata, Table } from "@islet/core";
import type { Cell } from "../formats/batch.ts";
import { checkTexts, toKnownCategories } from "./category-cells.ts";
import type { Cleaning } from "./cleaning.ts";
import { dateFormats } from "./dates.ts";
import { decimalMarkFinder } from "./decimal-marks.ts";
import { missingTest } from "./missing.ts";
import {
  parseDateCells,
  parseNumberCells,
  toNumberColumn,
  withLimits,
  withoutUnknowns,
} from "./number-cells.ts";
import type { DecimalMark } from "./numbers.ts";
import type { RawColumn } from "./raw-column.ts";
import type { RawTable } from "./raw-table.ts";
import { asPair } from "./synonyms.ts";

export type Schema = Pick<ModelMetadata["schema"], "missing" | "visits" | "derived" | "equation"> & {
  readonly fields: readonly Field[];
};

export interface Cleaned {
  /** One column for each of the schema's fields, in order. */
  readonly table: Table;
  /** The columns in which a result such as <5 was read as its limit. */
  readonly limits: readonly string[];
}

/** A column that was 0 and 1 in training may come as no and yes. */
export function withAnswersAsNumbers(raw: RawColumn, field: Field | undefined): RawColumn {
  if (field?.type !== "number" || `${field.pair}` !== "0,1") return raw;
  const isWord = (cell: Cell): cell is string => typeof cell === "string" && cell >= "A";
  return raw.cells.some(isWord)
    ? { ...raw, cells: raw.cells.map((cell) => (isWord(cell) ? (asPair([cell])?.[0] ?? cell) : cell)) }
    : raw;
}

/** One column, read as its field says. `formats` are those that its dates may still have. */
export function cleanColumn(
  field: Field,
  raw: RawColumn,
  cleaning: Cleaning,
  formats?: Set<string>,
): { column: Column; hasLimits?: boolean } {
  if (field.type === "category") {
    checkTexts(raw, cleaning);
    return { column: toKnownCategories(raw, cleaning, field.categories) };
  }
  const plain = field.date ? parseDateCells(raw, cleaning, formats) : parseNumberCells(raw, cleaning);
  const cells = field.date ? plain : withLimits(raw, plain, cleaning);
  const column = toNumberColumn(raw, withoutUnknowns(raw, cells), cleaning, field);
  return { column, hasLimits: cells !== plain };
}

/**
 * Returns a function that cleans the fields' raw columns, in order. What earlier rows have shown of the
 * file's spelling holds for later ones.
 */
export function schemaCleaner({ fields, missing }: Schema, mark?: DecimalMark): (raw: RawTable) => Cleaned {
  const missingTests = fields.map((field) => missingTest([...missing, ...(field.missing ?? [])]));
  const formats = fields.map(dateFormats);
  const findMarks = decimalMarkFinder(mark);

  return (rawTable) => {
    const { columns, rowNumbers } = rawTable;
    // A category has no say, since a list such as 1,3 looks like a decimal.
    const marks = findMarks({
      ...rawTable,
      columns: columns.map((column, at) =>
        fields[at].type === "number" ? column : { ...column, cells: [] },
      ),
    });
    const limits: string[] = [];
    const columnOf = (field: Field, at: number): Column => {
      const raw = { ...withAnswersAsNumbers(columns[at], field), name: field.name };
      const cleaning = { mark: marks[at], isMissingCell: missingTests[at], rowNumbers };
      const { column, hasLimits } = cleanColumn(field, raw, cleaning, formats[at]);
      if (hasLimits) limits.push(field.name);
      return column;
    };
    return { table: { rows: rowNumbers.length, columns: fields.map(columnOf) }, limits };
  };
}
