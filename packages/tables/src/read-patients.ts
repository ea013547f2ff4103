// Rows for a saved model, cleaned as its schema says. Columns are matched by name, and others are ignored.

import { InputError } from "@islet/core/errors";
import { range } from "@islet/numeric";
import { withAllQuestions } from "@islet/plan";
import { type MissingCodes, missingCodes } from "./cells/missing.ts";
import {
  namesOf,
  noRows,
  plainColumnOf,
  positionsOf,
  type RawTable,
  rawColumnOf,
} from "./cells/raw-table.ts";
import { type Cleaned, type Schema, schemaCleaner } from "./cells/schema-cleaner.ts";
import { askAboutNewCodes, type CodeOptions } from "./codes/new-codes.ts";
import { definitionsOf } from "./conditions/definitions.ts";
import { tableWhere } from "./conditions/rows-where.ts";
import type { Batch, Cell, Row } from "./formats/batch.ts";
import { blameSource, type DataSource, readBatches } from "./formats/source.ts";
import { DECIMAL_MARKS, type FileOptions, type VisitOptions } from "./options.ts";
import { codesForPatients, namesInVisits, readRawTable, timelineFor } from "./visits/read-histories.ts";
import { seriesColumnsFor } from "./visits/series-columns.ts";
import type { Timeline } from "./visits/timeline.ts";

export interface PatientOptions extends FileOptions, VisitOptions, CodeOptions {
  /** Columns to pass through untouched, such as a patient number. */
  readonly keep?: readonly string[];
}

/** Some consecutive rows, cleaned as in training. */
export interface Patients extends Cleaned {
  /** For each row, its cells in the columns to keep. */
  readonly kept: readonly Cell[][];
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
  readonly notices?: readonly string[];
}

interface Cleaner {
  /** Where the schema's fields are, and the columns to keep. */
  readonly positions: readonly number[];
  readonly keptPositions: readonly number[];
  readonly missing: MissingCodes;
  readonly clean: ReturnType<typeof schemaCleaner>;
}

const NO_CELLS: Cell[] = [];

/** For a table with these column names. */
function cleanerFor(names: readonly string[], schema: Schema, options: PatientOptions): Cleaner {
  const { keep = [], decimal } = options;
  const positions = positionsOf([...schema.fields.map(({ name }) => name), ...keep], names);
  const keptPositions = positions.splice(schema.fields.length);
  const { everywhere, byColumn } = missingCodes(options.missing, names);
  const fields = schema.fields.map((field, at) => {
    const codes = byColumn.get(positions[at]);
    return codes ? { ...field, missing: [...(field.missing ?? []), ...codes] } : field;
  });
  const missing = [...schema.missing, ...everywhere];
  const clean = schemaCleaner({ fields, missing }, decimal && DECIMAL_MARKS[decimal]);
  const ofFields = fields.map((field, at) => [positions[at], field.missing ?? []] as const);
  return {
    positions,
    keptPositions,
    missing: { everywhere: missing, byColumn: new Map([...byColumn, ...ofFields]) },
    clean(raw) {
      const cleaned = clean(raw);
      for (const [at, column] of cleaned.table.columns.entries())
        if (column.type === "number") askAboutNewCodes(column.values, fields[at], raw.rowNumbers, options);
      return cleaned;
    },
  };
}

/** Rows that are already read, cleaned for a model with no histories. */
export function cleanedRows(rows: RawTable, schema: Schema, options: PatientOptions): Cleaned {
  const { positions, clean } = cleanerFor(namesOf(rows), schema, options);
  return clean({ ...rows, columns: positions.map((at) => rows.columns[at]) });
}

/** Streams a table's rows, in constant memory for text formats. Histories are read whole, as is a table with a condition, since all of a column's cells settle its type. */
export async function* readPatients(
  source: DataSource,
  schema: Schema,
  options: PatientOptions = {},
): AsyncGenerator<Patients> {
  if (schema.visits || options.visits !== undefined || options.where !== undefined)
    return yield await readAllPatients(source, schema, options);
  const expected = [...schema.fields.map(({ name }) => name), ...(options.keep ?? [])];
  let cleaner: (Cleaner & { width: number }) | undefined;

  function patientsIn(batch: Batch, answered?: PatientOptions): Patients {
    // In a format with no header, later rows may add columns.
    const width = batch.names.length;
    if (cleaner?.width !== width) cleaner = { ...cleanerFor(batch.names, schema, options), width };
    const { positions, keptPositions, clean } = answered
      ? cleanerFor(batch.names, schema, answered)
      : cleaner;
    const rowNumbers = new Int32Array(batch.rowNumbers);
    const everyRow = range(batch.rows.length);
    const columns = schema.fields.map((field, at) =>
      field.type === "number" && !field.date
        ? plainColumnOf(batch, positions[at], everyRow)
        : rawColumnOf(batch, positions[at]),
    );
    const cleaned = clean({ columns, rowNumbers, favoursDecimalComma: batch.favoursDecimalComma ?? false });
    const keptIn = (row: Row): Cell[] =>
      keptPositions.length > 0 ? keptPositions.map((at) => row[at] ?? "") : NO_CELLS;
    return { ...cleaned, rowNumbers, kept: batch.rows.map(keptIn) };
  }

  try {
    let empty = true;
    for await (const batch of readBatches(source, { ...options, expected })) {
      if (batch.rows.length === 0) continue;
      empty = false;
      // The first attempt has the cleaner that earlier rows have taught.
      yield withAllQuestions(options, (answered) =>
        patientsIn(batch, answered === options ? undefined : answered),
      );
    }
    if (empty && !Array.isArray(source)) throw noRows();
  } catch (error) {
    throw blameSource(error, source, options);
  }
}

/** `use` is called again, with other options, to find all the questions that there are. */
export async function withWholeTable<Options extends FileOptions & VisitOptions, Result>(
  source: DataSource,
  schema: Schema,
  options: Options,
  use: (whole: RawTable, options: Options, timeline?: Timeline) => Result,
): Promise<Result> {
  const { fields, visits } = schema;
  if (!visits && options.visits !== undefined)
    throw new InputError("This model reads no histories. Leave out `visits`.");
  const whole = await readRawTable(source, options, [
    ...fields.map(({ name }) => name),
    ...(visits ? [visits.key] : []),
  ]);
  const timeline = visits && (await timelineFor(whole, visits, options));
  try {
    return withAllQuestions(options, (answered) => use(timeline?.patients ?? whole, answered, timeline));
  } catch (error) {
    // The fault could lie in either table.
    throw options.visits !== undefined ? error : blameSource(error, source, options);
  }
}

/** The positions in a table of the rows that are left of it. */
export function positionsLeft(all: RawTable, rowNumbers: Int32Array): Int32Array {
  const positions = new Map(Array.from(all.rowNumbers, (number, at) => [number, at]));
  return rowNumbers.map((number) => positions.get(number) ?? -1);
}

export function readAllPatients(
  source: DataSource,
  schema: Schema,
  given: PatientOptions = {},
): Promise<Patients> {
  return withWholeTable(source, schema, given, (all, options, timeline) => {
    const { visits } = schema;
    const forPatients = visits
      ? { ...options, missing: codesForPatients(options, namesOf(all), namesInVisits(visits)) }
      : options;
    const { positions, keptPositions, missing, clean } = cleanerFor(namesOf(all), schema, forPatients);
    // New patients may well lack a value that a condition names.
    const notices: string[] = [];
    const whole = tableWhere(all, options.where, {
      ...options,
      derive: definitionsOf(schema),
      onAbsent: (message) => void notices.push(message),
      missing,
      numeric: [
        ...(options.numeric ?? []),
        ...schema.fields.flatMap((field) => (field.type === "number" && field.verbatim ? field.name : [])),
      ],
    });
    const { columns, rowNumbers } = whole;
    const kept = Array.from(rowNumbers, (_, row) =>
      keptPositions.map((at) => columns[at].cells[columns[at].codes[row]]),
    );
    const { table, limits } = clean({ ...whole, columns: positions.map((at) => columns[at]) });
    const series =
      visits &&
      timeline &&
      seriesColumnsFor(timeline, positionsLeft(all, rowNumbers), { ...schema, visits }, options);
    return {
      table: { ...table, columns: [...table.columns, ...(series?.columns ?? [])] },
      limits,
      kept,
      rowNumbers,
      notices: [...notices, ...(series?.notices ?? [])],
    };
  });
}

/** A table's column names, from its first rows alone. */
export async function readColumnNames(source: DataSource): Promise<readonly string[]> {
  try {
    for await (const { names } of readBatches(source)) return names;
    return [];
  } catch (error) {
    throw blameSource(error, source);
  }
}
